//! Every shape of exercise, from the teacher's files to the student's verdict and the class's mark.

mod broken_stubs;
mod crates;
mod edits;
mod fields;
mod functions;
mod given;
mod ordinary;
mod programs;
mod projects;
#[cfg(target_os = "linux")]
mod refusals;
mod runs;
mod tests;
mod week;
