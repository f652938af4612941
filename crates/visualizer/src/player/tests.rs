use super::*;
use crate::{CellText, Film, FilmView, StaticView};
use maze::Grid;

fn film_view() -> FilmView {
    let mut film = Film::new("Hall", &Grid::from_rows(&["S.G"]), &[(0, 0)], None);
    film.end_step(None, "The first step.".into());
    FilmView::new(film, CellText::Marks, |_| Vec::new())
}

fn offers_saving(player: &Player) -> bool {
    player.panel(false).keys.iter().any(|key| key.0 == "e")
}

fn caption_after(player: &mut Player, input: Input) -> String {
    player.react(input);
    player.panel(false).caption.text()
}

#[test]
fn what_the_saver_says_is_shown_until_the_next_key() {
    let view = film_view();
    let saver = |view: &dyn View| Ok(format!("Saved {}.", view.timelines()[0].film.title));
    let mut player = Player::new("BFS", &view).with_saver(&saver);
    assert!(offers_saving(&player));
    assert_eq!(caption_after(&mut player, Input::Char('e')), "Saved Hall.");
    assert_eq!(caption_after(&mut player, Input::Resize), "Saved Hall.");
    assert_eq!(caption_after(&mut player, Input::Left), "The first step.");

    let saver = |_: &dyn View| Err(anyhow::anyhow!("disk\nfull").context("Not saved"));
    let mut player = Player::new("BFS", &view).with_saver(&saver);
    let caption = caption_after(&mut player, Input::Char('e'));
    assert_eq!(caption, "Not saved: disk full");
}

#[test]
fn saving_needs_a_film_and_a_saver() {
    assert!(!offers_saving(&Player::new("BFS", &film_view())));
    let table = StaticView {
        lines: Vec::new(),
        caption: "A table.".into(),
    };
    let saver = |_: &dyn View| Ok("Saved.".to_string());
    let mut player = Player::new("Numbers", &table).with_saver(&saver);
    assert!(!offers_saving(&player));
    assert_eq!(caption_after(&mut player, Input::Char('e')), "A table.");
}
