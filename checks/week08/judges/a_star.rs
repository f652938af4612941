//! The judge of `a_star`. Dijkstra's algorithm finds routes just as cheap, so the order is judged
//! too. Keeping to the lowest f means never taking a cell whose f is above the goal's cost.

mod symptoms;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};
use maze::{CameFrom, Cell, Costs};

use super::Distance::{self, Euclidean, Manhattan};
use super::TRAP;
use crate::kit::priced::{
    Ledger, Offer, Record, check_least, check_search, circumstance_or, is_small, ledger_symptoms,
    lettered, misstep, order_symptom, priced_scenes, show_search,
};
use crate::kit::{Evidence, Least, Moves, Scene};

const LOWEST_F: &str = "No waiting cell has a lower f, cost plus estimate, than the one taken.";

pub struct AStar;

#[derive(Clone)]
pub struct Question {
    scene: Scene,
    /// `None` is the estimate that is always 0.
    estimate: Option<Distance>,
}

impl Question {
    fn estimate(&self, a: Cell, b: Cell) -> f64 {
        self.estimate.map_or(0.0, |it| it.between(a, b))
    }

    fn h(&self, offer: &Offer) -> f64 {
        self.estimate(offer.cell, self.scene.goal())
    }

    fn f(&self, offer: &Offer) -> f64 {
        offer.paid + self.h(offer)
    }
}

type Answer = (CameFrom, Costs, Vec<Cell>);

impl Property for AStar {
    type Input = Question;
    type Output = Answer;

    fn inputs(&self, rng: &mut Rng) -> Vec<Question> {
        let mut scenes = priced_scenes(rng, Moves::Usual);
        scenes.push(lettered(TRAP));
        let mut inputs = Vec::new();
        for estimate in [Some(Manhattan), Some(Euclidean), None] {
            let asked = scenes
                .iter()
                .filter(|it| estimate.is_some() || is_small(it));
            inputs.extend(asked.cloned().map(|scene| Question { scene, estimate }));
        }
        inputs.sort_by_key(|question| !is_small(&question.scene));
        inputs
    }

    fn call(&self, Question { scene, estimate }: &Question) -> Call {
        let name = match estimate {
            Some(Manhattan) => "manhattan",
            Some(Euclidean) => "euclidean",
            None => "zero",
        };
        scene.call("a_star").arg(&name).max_reads(scene.reads(32))
    }

    fn source(&self, Question { scene, estimate }: &Question) -> String {
        scene.source(
            "a_star",
            &[estimate.map_or("|_, _| 0.0", Distance::function)],
        )
    }

    fn verify(&self, question: &Question, answer: &Answer) -> Result<(), Broken> {
        let (scene, order) = (&question.scene, &answer.2);
        let (grid, start) = (&scene.grid, scene.start());
        let costs = check_search(scene, answer)?;
        check_least(&costs, &Least::costs(grid, &[start]), order)?;
        let Some(wrong) = misstep(scene, order, &|offer| question.f(offer)) else {
            return Ok(());
        };
        let [taken, due] = [wrong.taken, wrong.due].map(|offer| {
            let h = (question.h(&offer) * 100.0).round() / 100.0;
            format!("{:?}, with f = {} + {h},", offer.cell, offer.paid)
        });
        let detail = format!("You take {taken} while {due} is waiting.");
        Err(Broken::new(LOWEST_F, detail))
    }

    fn show(&self, question: &Question, answer: Option<&Answer>) -> Shown {
        let record = answer.and_then(|it| Record::whole(it, self.verify(question, it)));
        show_search(&question.scene, record, &|offer| question.f(offer))
    }

    fn shrink(
        &self,
        &Question {
            ref scene,
            estimate,
        }: &Question,
    ) -> Vec<Question> {
        let smaller = scene.shrink().into_iter();
        Vec::from_iter(smaller.map(|scene| Question { scene, estimate }))
    }

    fn diagnose(&self, trials: &[Trial<Question, Answer>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        let ledgers = seen.part(|it| &it.scene, |answer| answer as &dyn Ledger);
        let orders = seen.part(|it| &it.scene, |answer| answer.2.as_slice());
        let (exact, broken_rule) = ledger_symptoms(&ledgers);
        let own = order_symptom(&orders).or_else(|| seen.diagnose(symptoms::EXACT));
        own.or(exact).or_else(|| {
            let general = seen.diagnose(symptoms::GENERAL).or(broken_rule);
            circumstance_or(&seen, |it| &it.scene, general)
        })
    }
}
