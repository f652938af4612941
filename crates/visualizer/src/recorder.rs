//! Calls the student's code for a view, with limits that suit the map.

use crate::failure::Failure;
use crate::setting::Setting;
use anyhow::Result;
use course::{Answers, Origin, Week};
use grading::Accident;
use mapfile::Map;
use maze::internal::{GridRead, TOO_MANY_READS};
use runner::{Call, Limits, Program, Purpose, Runner, Wire};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

const WHY_TOO_MANY_READS: &str =
    "It may be visiting the same cells again and again, or be in a loop that never ends.";

/// Past this many cells, an optimised build saves more time than it costs.
const MOST_CELLS_UNOPTIMISED: usize = 3_000;

pub struct Recorder<'a> {
    runner: &'a Runner,
    pub week: &'a Week,
    pub answers: &'a Answers,
    /// Calls get limits that grow with this map. Replace it to record on another.
    pub map: Map,
    /// Where the map came from, if that was a file.
    pub map_file: Option<PathBuf>,
    /// By a setting's name, the index of the viewer's choice.
    choices: BTreeMap<&'static str, usize>,
    /// The plain build and the optimised one, each made when first needed.
    programs: [Option<Program>; 2],
}

impl<'a> Recorder<'a> {
    pub fn new(runner: &'a Runner, week: &'a Week, answers: &'a Answers, map: Map) -> Recorder<'a> {
        Recorder {
            runner,
            week,
            answers,
            map,
            map_file: None,
            choices: BTreeMap::new(),
            programs: [None, None],
        }
    }

    /// The title of a screen, which says so if the code that runs is not the student's.
    pub(crate) fn title(&self, name: &str) -> String {
        match self.answers.origin {
            Origin::Exercises => format!("{} · {name}", self.week.label()),
            Origin::Solutions => format!("{} solutions · {name}", self.week.label()),
        }
    }

    /// The viewer's choice for a setting, or else its usual one.
    pub fn chosen(&self, setting: &Setting) -> &'static str {
        setting.choices[self.index_of(setting)]
    }

    pub(crate) fn index_of(&self, setting: &Setting) -> usize {
        *self.choices.get(setting.name).unwrap_or(&setting.usual)
    }

    pub(crate) fn choose(&mut self, setting: &Setting, index: usize) {
        self.choices.insert(setting.name, index);
    }

    /// A call of `function` whose first arguments are the map's grid, start and goal.
    pub fn map_call(&self, function: &str) -> Call {
        Call::new(function)
            .arg(&self.map.grid)
            .arg(&(self.map.start, self.map.goal))
    }

    /// Runs a call that is about the student's function `name`. If their code panics or passes a limit,
    /// the error is a [`Failure`]; any other error is a fault of the tool.
    pub fn call<T: Wire>(&mut self, name: &str, call: Call) -> Result<T> {
        Ok(self.run(name, call, self.is_large())?.0)
    }

    /// Like `call`, and also gives every read that the code made of a grid.
    pub fn call_with_reads<T: Wire>(
        &mut self,
        name: &str,
        call: Call,
    ) -> Result<(T, Vec<GridRead>)> {
        self.run(name, call.recorded(), self.is_large())
    }

    /// Like `call`, in the optimised build whatever the map, so that a timing means something.
    pub fn call_optimised<T: Wire>(&mut self, name: &str, call: Call) -> Result<T> {
        Ok(self.run(name, call, true)?.0)
    }

    fn cells(&self) -> usize {
        self.map.grid.rows() as usize * self.map.grid.cols() as usize
    }

    pub(crate) fn is_large(&self) -> bool {
        self.cells() > MOST_CELLS_UNOPTIMISED
    }

    fn run<T: Wire>(
        &mut self,
        name: &str,
        call: Call,
        optimise: bool,
    ) -> Result<(T, Vec<GridRead>)> {
        let cells = self.cells();
        let usual = Limits::default();
        let limits = Limits {
            call_cpu: 2 * usual.call_cpu + Duration::from_micros(60) * cells as u32,
            heap_bytes: usual.heap_bytes.saturating_add(cells.saturating_mul(600)),
            stack_bytes: usual.stack_bytes.saturating_add(cells.saturating_mul(400)),
            ..usual
        };
        let call = call.max_reads(500_000 + 400 * cells as u64);
        let program = self.program(optimise)?;
        let reply = program.session(limits).call(&call)?;
        let reads = reply.recorded_reads();
        match reply.outcome {
            Ok(value) => Ok((value, reads)),
            Err(accident) => {
                let said = grading::Failure::from_accident(&accident, None);
                let problem = match accident {
                    Accident::TooMuchWork => {
                        format!("{TOO_MANY_READS}\n{WHY_TOO_MANY_READS}")
                    }
                    _ => format!("{}\n{}", said.rule, said.detail),
                };
                Err(Failure::new(name, problem)
                    .with_output(reply.printed)
                    .into())
            }
        }
    }

    fn program(&mut self, optimise: bool) -> Result<&Program> {
        let slot = &mut self.programs[usize::from(optimise)];
        let purpose = Purpose::Viewing { optimise };
        let program = match slot.take() {
            Some(program) => program,
            None => self.runner.build(self.week, self.answers, purpose)?,
        };
        Ok(slot.insert(program))
    }
}
