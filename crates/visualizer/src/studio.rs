//! Where films are recorded: the student's code, a map, and limits to suit the map.

use crate::failure::Failure;
use anyhow::Result;
use course::{Answers, Week};
use mapfile::Map;
use runner::{Call, Limits, Look, Program, Purpose, Runner, Wire};
use std::path::PathBuf;
use std::time::Duration;

/// Past this many cells, an optimised build saves more time than it costs.
const MOST_CELLS_UNOPTIMISED: usize = 3_000;

pub struct Studio<'a> {
    runner: &'a Runner,
    pub week: &'a Week,
    pub answers: &'a Answers,
    /// Calls get limits in step with this map. Replace it to record on another.
    pub map: Map,
    /// Where the map came from, if that was a file.
    pub map_file: Option<PathBuf>,
    /// The plain build and the optimised one, each made when first needed.
    programs: [Option<Program>; 2],
}

impl<'a> Studio<'a> {
    pub fn new(runner: &'a Runner, week: &'a Week, answers: &'a Answers, map: Map) -> Studio<'a> {
        Studio {
            runner,
            week,
            answers,
            map,
            map_file: None,
            programs: [None, None],
        }
    }

    /// A call of `function` whose first arguments are the map's grid, start and goal.
    pub fn across(&self, function: &str) -> Call {
        Call::new(function)
            .arg(&self.map.grid)
            .arg(&(self.map.start, self.map.goal))
    }

    /// Runs a call that is about the student's function `name`. If their code meets an accident,
    /// the error is a [`Failure`]; any other error is a fault of the tool.
    pub fn call<T: Wire>(&mut self, name: &str, call: Call) -> Result<T> {
        Ok(self.run(name, call, self.is_large())?.0)
    }

    /// Like `call`, and also gives every look that the code took at a grid.
    pub(crate) fn watch<T: Wire>(&mut self, name: &str, call: Call) -> Result<(T, Vec<Look>)> {
        self.run(name, call.recorded(), self.is_large())
    }

    /// Like `call`, in the optimised build whatever the map, so that a timing means something.
    pub(crate) fn time<T: Wire>(&mut self, name: &str, call: Call) -> Result<T> {
        Ok(self.run(name, call, true)?.0)
    }

    fn cells(&self) -> usize {
        self.map.grid.rows() as usize * self.map.grid.cols() as usize
    }

    pub(crate) fn is_large(&self) -> bool {
        self.cells() > MOST_CELLS_UNOPTIMISED
    }

    fn run<T: Wire>(&mut self, name: &str, call: Call, optimise: bool) -> Result<(T, Vec<Look>)> {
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
        match reply.outcome {
            Ok(value) => Ok((value, reply.looks)),
            Err(accident) => {
                let said = grading::Failure::from_accident(&accident, None);
                let problem = format!("{}\n{}", said.rule, said.detail);
                Err(Failure::new(name, problem).printing(reply.printed).into())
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
