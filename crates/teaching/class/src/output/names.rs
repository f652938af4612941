//! The names of all that the output folder holds.

pub const GRADES: &str = "grades.csv";
pub const GRADEBOOK: &str = "gradebook.csv";
pub const COMMENTS: &str = "comments.csv";
pub const PAGE: &str = "index.html";
pub const REPORTS: &str = "reports";
pub const FEEDBACK: &str = "feedback.zip";
pub const ANSWERS: &str = "answers";
/// The stubs, which a tool for finding similar code should be told to pass over.
pub const STARTER: &str = "starter";
pub const CACHE: &str = ".cache";
pub const LOCK: &str = ".lock";
pub const RESULTS: [&str; 7] = [GRADES, GRADEBOOK, PAGE, REPORTS, FEEDBACK, ANSWERS, STARTER];

/// As text, as JSON and as a page.
pub fn report_paths(name: &str) -> [String; 3] {
    ["txt", "json", "html"].map(|ending| format!("{REPORTS}/{name}.{ending}"))
}

/// All that may have been written for the submission of this name.
pub fn paths_of(name: &str, exercise_files: &[String]) -> Vec<String> {
    let answers = exercise_files
        .iter()
        .map(|file| format!("{ANSWERS}/{name}/{file}"));
    answers.chain(report_paths(name)).collect()
}
