//! The crates that this course's exercises may use, besides std.

use runner::Library;

macro_rules! files {
    ($krate:literal: $($path:literal,)*) => {
        &[$(($path, include_str!(concat!("../../crates/", $krate, "/", $path)))),*]
    };
}

/// For `Runner::new`. Each comes after those that it needs.
pub static LIBRARIES: &[Library] = &[
    Library {
        name: "maze",
        files: files!["maze":
            "src/grid.rs",
            "src/lib.rs",
            "src/trace.rs",
        ],
        needs: &["harness"],
        for_teacher: false,
    },
    Library {
        name: "scenes",
        files: files!["maps/scenes":
            "src/asked_cells.rs",
            "src/lib.rs",
            "src/pool.rs",
            "src/samples.rs",
            "src/scene.rs",
            "src/shared_inputs.rs",
            "src/shrink.rs",
            "src/terrain.rs",
            "src/truth.rs",
        ],
        needs: &["harness", "maze"],
        for_teacher: true,
    },
];
