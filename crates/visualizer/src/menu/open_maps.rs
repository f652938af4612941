//! The maps of one visit. The first, and each that was edited, stays open with its editor, so that
//! taking another map loses no drawing.

use crate::activities::Activity;
use crate::editor::Editor;
use crate::player::Exit;
use crate::recorder::Recorder;
use crate::view_set::ViewSet;
use anyhow::Result;
use mapfile::Map;
use std::path::{Path, PathBuf};
use terminal::Terminal;

const EDITED: &str = ", edited";

struct OpenMap {
    name: String,
    map: Map,
    file: Option<PathBuf>,
    editor: Option<Editor>,
}

pub struct OpenMaps {
    /// Only the last may be one that is not kept.
    maps: Vec<OpenMap>,
    /// The index of the recorder's map.
    current: usize,
    course_root: PathBuf,
}

impl OpenMaps {
    pub fn new(recorder: &Recorder, course_root: &Path) -> OpenMaps {
        let name = recorder.map_file.as_deref().and_then(Path::file_name);
        let first = OpenMap {
            name: name.map_or("a generated maze".into(), |it| it.to_string_lossy().into()),
            map: recorder.map.clone(),
            file: recorder.map_file.clone(),
            editor: None,
        };
        OpenMaps {
            maps: vec![first],
            current: 0,
            course_root: course_root.into(),
        }
    }

    /// The name of the recorder's map.
    pub fn name(&self) -> &str {
        &self.maps[self.current].name
    }

    /// The name and the map of each that can be gone back to.
    pub fn kept(&self) -> impl Iterator<Item = (&str, &Map)> {
        let maps = self.maps.iter().enumerate();
        let kept = maps.filter(|(index, it)| *index == 0 || it.editor.is_some());
        kept.map(|(_, it)| (it.name.as_str(), &it.map))
    }

    /// Gives the recorder a map that is in no file.
    pub fn open(&mut self, name: String, map: Map, recorder: &mut Recorder) {
        self.maps.truncate(self.kept().count());
        self.maps.push(OpenMap {
            name,
            map,
            file: None,
            editor: None,
        });
        self.switch_to(self.maps.len() - 1, recorder);
    }

    pub fn switch_to(&mut self, index: usize, recorder: &mut Recorder) {
        self.current = index;
        recorder.map = self.maps[index].map.clone();
        recorder.map_file = self.maps[index].file.clone();
    }

    /// Opens the editor on the recorder's map, with the challenge of this index on show.
    pub fn edit(
        &mut self,
        recorder: &mut Recorder,
        set: &'static ViewSet,
        challenges: &[Activity],
        challenge: Option<usize>,
        terminal: &mut Terminal,
    ) -> Result<Exit> {
        let open = &mut self.maps[self.current];
        let editor =
            (open.editor).get_or_insert_with(|| Editor::new(recorder, set, &self.course_root));
        let exit = editor.run(recorder, challenges, challenge, terminal)?;
        if let Some(name) = editor.file_name() {
            open.name = name;
        } else if open.map != recorder.map && !open.name.ends_with(EDITED) {
            open.name += EDITED;
        }
        open.map = recorder.map.clone();
        Ok(exit)
    }

    /// A sentence for each map with changes that are in no file of the student's.
    pub fn reminders(&self) -> Vec<String> {
        let reminder = |open: &OpenMap| {
            let reminder = open.editor.as_ref()?.reminder()?;
            Some(match self.maps.len() {
                1 => reminder,
                _ => format!("{}: {reminder}", open.name),
            })
        };
        self.maps.iter().filter_map(reminder).collect()
    }
}
