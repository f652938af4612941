//! The judge of `a_star`. It cannot be recorded, since every tie allows another order.
//!
//! Dijkstra's algorithm finds routes just as cheap, so the order is judged too. Keeping to the
//! lowest f means never taking a cell whose f is above the goal's cost.

mod question;
mod symptoms;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};

use super::distance::{EUCLIDEAN, MANHATTAN};
use super::maps::search_scenes;
use crate::kit::priced::{
    ParentsAndCosts, WrongSearch, check_least, check_search, circumstance_or, cost_symptoms,
    is_small, misstep, order_symptom, show_search,
};
use crate::kit::{Ends, Evidence, Least, Moves, Scene, numbered_scene, random_grid};
use question::{Answer, LOWEST_F, Question};

pub struct AStar;

impl Property for AStar {
    type Input = Question;
    type Output = Answer;

    fn inputs(&self, rng: &mut Rng) -> Vec<Question> {
        let scenes = search_scenes(rng);
        let mut inputs = Vec::new();
        for estimate in [Some(MANHATTAN), Some(EUCLIDEAN), None] {
            let asked = scenes
                .iter()
                .filter(|it| estimate.is_some() || is_small(it));
            inputs.extend(asked.cloned().map(|scene| Question { scene, estimate }));
        }
        inputs.sort_by_key(|question| !is_small(&question.scene));
        inputs
    }

    fn numbered(&self, number: u32) -> Option<Question> {
        // An estimate that is a hair too high shows only where many values of f are close.
        if (38_000..40_000).contains(&number) {
            let grid = random_grid(&mut Rng::with_seed(number.into()), (12, 14), 0, true);
            let scene = Scene::new(grid, Ends::StartGoal, &[(10, 12), (1, 1)]);
            let estimate = Some(EUCLIDEAN);
            return Some(Question { scene, estimate });
        }
        let scene = numbered_scene(number, Ends::StartGoal, Moves::Usual)?;
        let estimate = Some([MANHATTAN, EUCLIDEAN][number as usize % 2]);
        Some(Question { scene, estimate })
    }

    fn call(&self, Question { scene, estimate }: &Question) -> Call {
        let estimate = estimate.map_or("|_, _| 0.0", |it| it.function);
        let call = scene.call("a_star").arg(&estimate);
        call.with_source(scene.source("a_star", &[estimate]))
            .max_reads(scene.reads(64))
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
        let wrong = answer.and_then(|it| WrongSearch::whole(it, self.verify(question, it)));
        show_search(&question.scene, wrong, &|offer| question.f(offer))
    }

    fn shrink(&self, question: &Question) -> Vec<Question> {
        let estimate = question.estimate;
        let smaller = question.scene.shrink().into_iter();
        smaller.map(|scene| Question { scene, estimate }).collect()
    }

    fn diagnose(&self, trials: &[Trial<Question, Answer>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        let costs = seen.part(|it| &it.scene, |answer| answer as &dyn ParentsAndCosts);
        let orders = seen.part(|it| &it.scene, |answer| answer.2.as_slice());
        let (exact, broken_rule) = cost_symptoms(&costs);
        let own = order_symptom(&orders).or_else(|| seen.diagnose(symptoms::EXACT));
        own.or(exact).or_else(|| {
            let general = seen.diagnose(symptoms::GENERAL).or(broken_rule);
            circumstance_or(&seen, |it| &it.scene, general)
        })
    }
}
