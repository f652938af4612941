//! The JSON report. Its fields are public interface.

use crate::message;
use grading::{Verdict, WeekVerdict};
use serde_json::{Value, json};

const FORMAT_VERSION: u32 = 1;

pub fn json(weeks: &[WeekVerdict]) -> String {
    let weeks: Vec<_> = weeks
        .iter()
        .map(|week| {
            json!({
                "week": week.week,
                "unlocked": week.is_unlocked(),
                "score": week.score(),
                "max_score": week.max_score(),
                "exercises": week.exercises.iter().map(|it| exercise(week, it)).collect::<Value>(),
            })
        })
        .collect();
    let report = json!({"format_version": FORMAT_VERSION, "weeks": weeks});
    format!("{report:#}\n")
}

fn exercise(week: &WeekVerdict, verdict: &Verdict) -> Value {
    let failure = verdict.failure();
    json!({
        "id": verdict.id,
        "name": verdict.name,
        "file": verdict.file,
        "score": verdict.score(),
        "max_score": verdict.points,
        "optional": verdict.is_optional(),
        "swapped_in": verdict.swapped_in,
        "status": verdict.status.name(),
        "cause": failure.map(|failure| failure.cause()),
        "diagnosis": failure.and_then(|it| it.diagnosis.as_ref()).map(|it| &it.id),
        "message": message(week, verdict),
    })
}
