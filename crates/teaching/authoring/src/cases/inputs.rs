//! Makes inputs from a signature, when a teacher has written no generator.

mod literals;
mod pools;
mod random;

use super::shape::{Form, Shape};
use super::signature::{Function, Interface, Role};
use super::spelling::spell;
use anyhow::Result;
use course::Exercise;
use grading::Consultant;
use harness::Rng;
use harness::cases::Step;
use harness::value::Value;
use pools::Pools;
use random::Sampler;

const TINY: usize = 100;
const NEIGHBOURS: usize = 60;
const RANDOM: usize = 120;
/// A function of one number meets each up to this.
const LONG_SWEEP: i128 = 130;
/// Past the twelve months.
const SHORT_SWEEP: i128 = 13;
/// Longer than a u8 can count.
const LONG_LIST: usize = 300;

/// A call to try, before it is known whether the solution takes it.
#[derive(Default)]
pub struct Candidate {
    pub steps: Vec<Step>,
    pub tags: Vec<String>,
    pub max_reads: Option<u64>,
    pub is_shown_first: bool,
    pub for_picture: String,
    pub written_as: String,
    /// Its place in the generator's pool, if it is a rare input.
    pub number: Option<u32>,
    /// Beyond what the checkpoints show, so the solution may be too slow for it.
    pub is_large: bool,
}

pub struct Maker<'a> {
    interface: &'a Interface,
    pools: Pools,
    shown: Vec<Step>,
    rng: Rng,
}

impl<'a> Maker<'a> {
    pub fn new(exercise: &Exercise, solution: &str, interface: &'a Interface, seed: u64) -> Self {
        Maker {
            interface,
            pools: Pools::new(&exercise.checkpoints, solution),
            shown: literals::calls_in(&exercise.checkpoints),
            rng: Rng::with_seed(seed),
        }
    }

    /// The tiny inputs, the checkpoints' own, and a few large ones. Those of `more` join them.
    pub fn first(&mut self, consultant: &mut Consultant) -> Result<Vec<Candidate>> {
        let mut candidates = Vec::new();
        for function in self.functions() {
            let shapes = shapes(function);
            let mut lists = self.pools.combinations(&shapes, TINY);
            lists.extend(self.shown_and_swept(function));
            for length in [20, 40, 70, LONG_LIST].into_iter().chain([4; 20]) {
                lists.push(
                    Sampler::new(&self.pools, &mut self.rng, length, true).arguments(&shapes),
                );
            }
            lists.extend(self.of_the_course(function, consultant)?);
            candidates.extend(
                lists
                    .into_iter()
                    .map(|it| self.candidate(vec![step(function, it)])),
            );
        }
        Ok(candidates)
    }

    /// Other inputs each time.
    pub fn more(&mut self) -> Vec<Candidate> {
        let mut scripts = Vec::new();
        for function in self.functions() {
            let (shapes, shown) = (shapes(function), self.shown_arguments(function));
            for round in 0..RANDOM {
                let mut sampler = Sampler::new(&self.pools, &mut self.rng, 2 + round / 14, false);
                scripts.push(vec![step(function, sampler.arguments(&shapes))]);
                if round < NEIGHBOURS && !shown.is_empty() {
                    let mut near = shown[round % shown.len()].clone();
                    for _ in 0..=round % 3 {
                        near = sampler.neighbours(&shapes, &near);
                    }
                    scripts.push(vec![step(function, near)]);
                }
            }
        }
        for constructor in &self.interface.functions {
            for round in 0..RANDOM / 2 {
                scripts.extend(self.scripts(constructor, 1 + round / 5));
            }
        }
        scripts.into_iter().map(|it| self.candidate(it)).collect()
    }

    /// Inputs close to those of these calls.
    pub fn around(&mut self, calls: &[&str]) -> Vec<Candidate> {
        let mut steps = Vec::new();
        for found in calls.iter().flat_map(|it| Step::all_of(it)).flatten() {
            let Some(function) = self.functions().find(|it| it.path == found.path) else {
                continue;
            };
            let shapes = shapes(function);
            let mut lists = self.swept(&shapes, &found.arguments);
            let mut sampler = Sampler::new(&self.pools, &mut self.rng, 3, false);
            lists
                .extend((0..NEIGHBOURS / 2).map(|_| sampler.neighbours(&shapes, &found.arguments)));
            steps.extend(lists.into_iter().map(|it| step(function, it)));
        }
        steps
            .into_iter()
            .map(|it| self.candidate(vec![it]))
            .collect()
    }

    fn functions(&self) -> impl Iterator<Item = &'a Function> + use<'a> {
        self.interface
            .functions
            .iter()
            .filter(|it| it.role == Role::Function)
    }

    fn shown_arguments(&self, function: &Function) -> Vec<Vec<Value>> {
        let fits = |step: &&Step| {
            step.path == function.path
                && spell(self.interface, std::slice::from_ref(step)).is_some()
        };
        self.shown
            .iter()
            .filter(fits)
            .map(|it| it.arguments.clone())
            .collect()
    }

    /// The checkpoints' calls, and the first of them swept.
    fn shown_and_swept(&self, function: &Function) -> Vec<Vec<Value>> {
        let (shapes, mut lists) = (shapes(function), self.shown_arguments(function));
        let swept: Vec<_> = match &shapes[..] {
            [only] => self
                .pools
                .sweep(only, LONG_SWEEP)
                .into_iter()
                .map(|it| vec![it])
                .collect(),
            _ => lists
                .iter()
                .take(2)
                .flat_map(|it| self.swept(&shapes, it))
                .collect(),
        };
        lists.extend(swept);
        lists
    }

    /// The arguments, with one at a time run through its notable values.
    fn swept(&self, shapes: &[Shape], arguments: &[Value]) -> Vec<Vec<Value>> {
        let mut lists = Vec::new();
        for (index, shape) in shapes.iter().enumerate() {
            for value in self.pools.sweep(shape, SHORT_SWEEP) {
                let mut changed = arguments.to_vec();
                changed[index] = value;
                lists.push(changed);
            }
        }
        lists
    }

    /// For a function that takes a type of the course's libraries, the course chooses what it can.
    fn of_the_course(
        &mut self,
        function: &Function,
        consultant: &mut Consultant,
    ) -> Result<Vec<Vec<Value>>> {
        let (shapes, mut lists) = (shapes(function), Vec::new());
        if !shapes.iter().any(|shape| shape.form == Form::Library) {
            return Ok(lists);
        }
        let written = function
            .parameters
            .iter()
            .map(|parameter| parameter.written.clone());
        for chosen in consultant.samples(written.collect(), self.rng.u64(..))? {
            let others = Sampler::new(&self.pools, &mut self.rng, 3, false).arguments(&shapes);
            let pairs = chosen.into_iter().zip(others);
            lists.push(
                pairs
                    .map(|(text, other)| text.map_or(other, |it| Value::parse(&it)))
                    .collect(),
            );
        }
        Ok(lists)
    }

    /// A run of method calls on a new value, and each beginning of that run.
    fn scripts(&mut self, constructor: &Function, length: usize) -> Vec<Vec<Step>> {
        let Role::Constructor(owner) = &constructor.role else {
            return Vec::new();
        };
        // Without more of the methods that only change it, a value would stay nearly empty.
        let weight = |it: &Function| if it.has_results() { 1 } else { 3 };
        let methods = self
            .interface
            .methods_of(owner)
            .flat_map(|it| vec![it; weight(it)]);
        let methods: Vec<&Function> = methods.collect();
        let mut called = vec![constructor];
        called.extend((0..length).filter_map(|_| self.rng.choice(&methods)));
        let mut sampler = Sampler::new(&self.pools, &mut self.rng, 2, false);
        let steps: Vec<Step> = called
            .iter()
            .map(|it| step(it, sampler.arguments(&shapes(it))))
            .collect();
        (2..=steps.len()).map(|end| steps[..end].to_vec()).collect()
    }

    fn candidate(&self, steps: Vec<Step>) -> Candidate {
        let is_large = |value: &Value| match value {
            Value::Int(number) => number.abs() > self.pools.reach,
            Value::Text(text) => text.len() > 16,
            other => other.parts().len() > 12,
        };
        let arguments = steps.iter().flat_map(|it| &it.arguments);
        Candidate {
            is_large: arguments.flat_map(Value::descendants).any(is_large),
            steps,
            ..Candidate::default()
        }
    }
}

fn shapes(function: &Function) -> Vec<Shape> {
    function
        .parameters
        .iter()
        .map(|it| it.shape.clone())
        .collect()
}

fn step(function: &Function, arguments: Vec<Value>) -> Step {
    let path = function.path.clone();
    Step { path, arguments }
}
