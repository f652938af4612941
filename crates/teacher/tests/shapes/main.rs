//! Every shape of exercise, from the teacher's files to the student's verdict and the class's mark.

mod broken_stubs;
mod crates;
mod functions;
mod programs;
mod tests;
mod week;
