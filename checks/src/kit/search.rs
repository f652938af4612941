//! What the judges share whose contracts fix a search's whole order.

use grading::{Broken, Diagnosis, Shown};
use maze::{CameFrom, Cell};

use super::{
    Evidence, Replay, Scene, Symptom, Take, USUAL_MOVES, check_order, check_parents,
    check_same_order, check_tree, has_usual_moves, is_move, listed, map_panel, order_panels,
    parents_panels, rule, symptoms,
};

const OLDEST_NEXT: &str =
    "The oldest waiting cell is taken next, and cells join in neighbors order.";
const NEWEST_NEXT: &str =
    "The newest waiting cell is taken next, and cells join in neighbors order.";
const DEEPEST_NEXT: &str =
    "A cell's first unmarked neighbour is entered next, and is fully explored.";

#[derive(Clone)]
pub struct Search {
    pub scene: Scene,
    pub take: Take,
}

impl Search {
    pub fn of_each(scenes: Vec<Scene>, take: Take) -> Vec<Search> {
        Vec::from_iter(scenes.into_iter().map(|scene| Search { scene, take }))
    }

    pub fn shrink(&self) -> Vec<Search> {
        Search::of_each(self.scene.shrink(), self.take)
    }

    pub fn replay(&self) -> Replay {
        self.taking(self.take)
    }

    /// The search as it would go with another rule.
    pub fn taking(&self, take: Take) -> Replay {
        Replay::new(&self.scene.grid, self.scene.start(), self.goal(), take)
    }

    /// The search as it would go with other moves.
    pub fn moving(&self, moves: &[Cell]) -> Replay {
        let grid = self.scene.moving(moves).grid;
        Replay::new(&grid, self.scene.start(), self.goal(), self.take)
    }

    fn goal(&self) -> Option<Cell> {
        self.scene.has_goal().then(|| self.scene.goal())
    }

    /// Checks whichever of the two the function returns.
    pub fn verify(
        &self,
        came_from: Option<&CameFrom>,
        order: Option<&[Cell]>,
    ) -> Result<(), Broken> {
        let (grid, start, right) = (&self.scene.grid, self.scene.start(), self.replay());
        let same_parents = came_from.map_or(Ok(()), |it| check_parents(it, &right));
        let is_exact = |it: &CameFrom| {
            right
                .parents
                .iter()
                .all(|due| it.get(&due.0) == Some(&due.1))
        };
        if let Some(came_from) = came_from.filter(|it| same_parents.is_err() || !is_exact(it)) {
            check_tree(grid, came_from, start)?;
        }
        if let Some(order) = order.filter(|&order| order != right.order) {
            check_order(grid, order, start, self.goal())?;
            let rule = match self.take {
                Take::Oldest => OLDEST_NEXT,
                Take::Newest => NEWEST_NEXT,
                Take::Deepest => DEEPEST_NEXT,
            };
            check_same_order(order, &right.order, rule)?;
        }
        same_parents
    }

    /// Draws only what differs.
    pub fn show(&self, came_from: Option<&CameFrom>, order: Option<&[Cell]>) -> Shown {
        self.show_against(&self.replay(), came_from, order)
    }

    pub fn show_against(
        &self,
        right: &Replay,
        came_from: Option<&CameFrom>,
        order: Option<&[Cell]>,
    ) -> Shown {
        let (grid, parents) = (&self.scene.grid, right.came_from());
        let order = order.filter(|&order| order != right.order);
        let mut picture = vec![map_panel(&self.scene)];
        if let Some(order) = order {
            picture.extend(order_panels("order", grid, order, &right.order));
        }
        let came_from = came_from.filter(|&it| *it != parents);
        if let Some(came_from) = came_from {
            picture.extend(parents_panels(grid, came_from, &parents));
        }
        let values = match (order, came_from) {
            (Some(order), _) => Some([&right.order, order].map(|it| format!("order {it:?}"))),
            (_, Some(came_from)) => Some([&parents, came_from].map(|it| listed("came_from", it))),
            (None, None) => None,
        };
        let (expected, actual) = values.map(<(_, _)>::from).unzip();
        Shown {
            expected,
            actual,
            picture,
        }
    }

    /// The diagnoses that follow a judge's own, from the evidence on whatever it returns.
    pub fn diagnose<O: ?Sized>(
        seen: &Evidence<Search, O>,
        came_from: Option<fn(&O) -> &CameFrom>,
        order: Option<fn(&O) -> &[Cell]>,
    ) -> Option<Diagnosis> {
        let parents = came_from.map(|part| seen.part(|search| search, part));
        let returns_order = order.is_some();
        let order = order.map(|part| seen.part(|search| search, part));
        // A right order says nothing about the mistake, yet may fit a model of one.
        let order = order.filter(|seen| !seen.always(&|it, order| it.replay().order == order));
        let of_parents = |symptoms| parents.as_ref()?.diagnose(symptoms);
        of_parents(PARENTS)
            .or_else(|| order.as_ref()?.diagnose(ORDER))
            .or_else(|| of_parents(PARENTS_ALONE).filter(|_| !returns_order))
            .or_else(|| symptoms::circumstance(seen, |search| &search.scene))
            .or_else(|| symptoms::search_rule(seen))
            .or_else(|| of_parents(GENERAL_PARENTS))
            .or_else(|| order.as_ref()?.diagnose(GENERAL_ORDER))
            .or_else(|| symptoms::accident(seen))
    }

    /// On every map with the usual moves, `matches` holds for one other order of those moves.
    pub fn reorders_moves<O: ?Sized>(
        seen: &Evidence<Search, O>,
        matches: fn(&Search, &Replay, &O) -> bool,
    ) -> bool {
        let is_usual = |search: &Search| has_usual_moves(&search.scene.grid);
        let moves = |code: usize| [0, 2, 4, 6].map(|shift| USUAL_MOVES[code >> shift & 3]);
        let is_order = |moves: &[Cell; 4]| USUAL_MOVES.iter().all(|step| moves.contains(step));
        seen.first_input().is_some_and(is_usual)
            && (0..256).map(moves).filter(is_order).any(|moves| {
                seen.always(&|it, output| !is_usual(it) || matches(it, &it.moving(&moves), output))
            })
    }
}

const PARENTS: &[Symptom<Search, CameFrom>] = &[
    Symptom {
        id: "own-parent",
        says: "You record a cell as coming from itself.",
        hint: "An entry names two cells: the one just reached, and the one that you were on.",
        fits: |seen| {
            seen.first_wrong(&|search, came_from| {
                let start = search.scene.start();
                came_from
                    .iter()
                    .any(|(&cell, &from)| cell != start && from == Some(cell))
            })
        },
    },
    Symptom {
        id: "parents-swapped",
        says: "Your came_from points forwards: it holds where a cell leads to, not where it came from.",
        hint: "The key is the cell just reached. The value is the cell that you were on.",
        fits: |seen| {
            // The first input is a start with the goal beside it.
            seen.first_wrong(&|search, came_from| {
                let (start, right) = (search.scene.start(), search.replay().order);
                let points_on = |next: Cell| came_from.get(&start) == Some(&Some(next));
                let points_back = |next: Cell| came_from.get(&next) == Some(&Some(start));
                matches!(right[..], [_, next] if points_on(next) && !points_back(next))
            })
        },
    },
    Symptom {
        id: "parent-is-none",
        says: "You record cells as coming from None, as if each were the start.",
        hint: "Only the start came from nowhere. Any other cell came from Some cell.",
        fits: |seen| {
            seen.first_wrong(&|_, it| it.values().filter(|from| from.is_none()).count() > 1)
        },
    },
    Symptom {
        id: "parent-is-start",
        says: "You record every cell as coming straight from the start.",
        hint: "A cell comes from the one that you were on when you reached it.",
        fits: |seen| {
            let all_from = |start, it: &CameFrom| it.values().flatten().all(|&from| from == start);
            seen.first_breaks(rule::PARENT_IS_A_MOVE)
                && seen.always(&|search, it| all_from(search.scene.start(), it))
        },
    },
    Symptom {
        id: "start-not-recorded",
        says: "Your came_from can end up with no entry for the start.",
        hint: "It needs one, with None, from the very beginning. Is that entry made, and kept?",
        fits: |seen| {
            let is_alone = |search: &Search| search.replay().order.len() == 1;
            let lacks_start =
                |it: &Search, came_from: &CameFrom| is_alone(it) && came_from.is_empty();
            seen.first_breaks(rule::START_HAS_NO_PARENT)
                && !seen.every_call(&|search, it| !it.is_some_and(|it| lacks_start(search, it)))
        },
    },
    Symptom {
        id: "revisits",
        says: "You record a cell again when you come back to it: even the start is given a parent.",
        hint: "A cell that is in came_from has been seen, and keeps its entry. Do you test that first?",
        fits: |seen| {
            seen.first_wrong(&|search, came_from| {
                let (grid, start) = (&search.scene.grid, search.scene.start());
                matches!(came_from.get(&start), Some(&Some(from)) if is_move(grid, from, start))
            })
        },
    },
];

const ORDER: &[Symptom<Search, [Cell]>] = &[
    Symptom {
        id: "never-spreads",
        says: "Your search never gets beyond the start.",
        hint: "Follow the first neighbour. Does it pass your test, and does it then get its turn?",
        fits: |seen| seen.always(&|it, order| order == [it.scene.start()]),
    },
    Symptom {
        id: "order-reversed",
        says: "Your order is backwards, with the start last.",
        hint: "A cell belongs at the end of the list at the moment when you first get to it.",
        fits: |seen| seen.always(&|it, order| order.iter().eq(it.replay().order.iter().rev())),
    },
    Symptom {
        id: "start-left-out",
        says: "The start is missing from your order.",
        hint: "It is nobody's new neighbour. At which line does a cell get into your order?",
        fits: |seen| {
            seen.first_wrong(&|it, order| it.replay().order[1..] == *order)
                && seen.each_wrong(&|it, order| order.first() != Some(&it.scene.start()))
        },
    },
    Symptom {
        id: "goal-left-out",
        says: "Your order stops short of the goal.",
        hint: "The goal has its turn like any other cell, and is listed before the search ends.",
        fits: |seen| {
            seen.every_wrong(&|search, order| {
                let right = search.replay().order;
                search.goal() == right.last().copied() && right.starts_with(order) && right != order
            })
        },
    },
    Symptom {
        id: "uses-stack",
        says: "You take the newest waiting cell, as a stack does, where the oldest is due.",
        hint: "In a queue, cells join at one end and leave at the other.",
        fits: |seen| {
            seen.first_wrong(&|it, order| it.take == Take::Oldest && it.replay().order != order)
                && seen.always(&|it, order| it.taking(Take::Newest).order == order)
        },
    },
    Symptom {
        id: "neighbors-order",
        says: "You go through each cell's neighbours in another order than neighbors gives.",
        hint: "The order decides every tie, so the contract fixes it. Take the list as it comes.",
        fits: |seen| Search::reorders_moves(seen, |_, replay, order| replay.order == order),
    },
    Symptom {
        id: "one-neighbor-only",
        says: "You follow only one neighbour of each cell, and stop at the first dead end.",
        hint: "The other neighbours need their turn too. Does your loop over them end early?",
        fits: |seen| {
            let is_walk = |it: &Search, order: &[Cell]| {
                order
                    .windows(2)
                    .all(|pair| is_move(&it.scene.grid, pair[0], pair[1]))
            };
            seen.always(&is_walk)
                && seen.first_wrong(&|it, order| order.len() < it.replay().order.len())
        },
    },
];

const PARENTS_ALONE: &[Symptom<Search, CameFrom>] = &[
    Symptom {
        id: "never-spreads",
        says: "Your search never gets beyond the start.",
        hint: "Follow the first neighbour. Does it pass your test, and is it then recorded?",
        fits: |seen| seen.always(&|it, came_from| came_from.keys().eq([&it.scene.start()])),
    },
    Symptom {
        id: "uses-stack",
        says: "Your parents are those that a stack gives, so some paths are not the shortest.",
        hint: "In a queue, cells join at one end and leave at the other.",
        fits: |seen| {
            seen.always(&|it, came_from| it.taking(Take::Newest).came_from() == *came_from)
        },
    },
    Symptom {
        id: "ties-differ",
        says: "Your paths have the fewest steps, but ties go to another parent than the contract's.",
        hint: "Do cells join in the order that neighbors gives, and is the first arrival kept?",
        fits: |seen| Search::reorders_moves(seen, |_, replay, it| replay.came_from() == *it),
    },
];

const GENERAL_PARENTS: &[Symptom<Search, CameFrom>] = &[
    Symptom {
        id: "not-first-parent",
        says: "A cell in your came_from has another parent than the one that should reach it first.",
        hint: "Follow that cell. Which cell gets to it first, and can its entry be replaced later?",
        fits: |seen| seen.first_breaks(rule::FIRST_PARENT),
    },
    Symptom {
        id: "never-leads-back",
        says: "Following your came_from does not always lead back to the start.",
        hint: "Every cell on the way needs an entry, and an entry must never be replaced.",
        fits: |seen| seen.first_breaks(rule::PARENTS_LEAD_BACK),
    },
];

const GENERAL_ORDER: &[Symptom<Search, [Cell]>] = &[Symptom {
    id: "wrong-order",
    says: "Your search takes cells in another order than the contract's rule gives.",
    hint: "Trace the map below on paper. Where do new cells go, and which one has the next turn?",
    fits: |seen| {
        let rules = [OLDEST_NEXT, NEWEST_NEXT, DEEPEST_NEXT];
        let start_or_reach = [rule::START_FIRST, rule::TAKEN_IN_REACH];
        rules
            .iter()
            .chain(&start_or_reach)
            .any(|it| seen.first_breaks(it))
            && seen.first_wrong(&|_, order| !order.is_empty())
    },
}];
