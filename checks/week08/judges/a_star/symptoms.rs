//! The searches that get handed in as A*.

use super::question::{Answer, LOWEST_F, Question};
use crate::kit::priced::{
    ADDS_UP, LEAST_COST, Offer, START_IS_FREE, each_answer, follows, is_small, jumps_to_goal,
    misstep, price,
};
use crate::kit::{Evidence, Symptom, is_floor, rule};
use crate::week08::distance::{EUCLIDEAN, MANHATTAN};

type Seen<'a> = Evidence<'a, Question, Answer>;

fn chooses_badly(seen: &Seen) -> bool {
    seen.first_breaks(LOWEST_F) || seen.first_breaks(LEAST_COST)
}

/// The wrong cell is taken, and every order on a small map keeps to `rank`.
fn takes(seen: &Seen, rank: &dyn Fn(&Question, &Offer) -> f64) -> bool {
    chooses_badly(seen)
        && seen.first_input().is_some_and(|it| is_small(&it.scene))
        && each_answer(seen, &|it, answer| {
            !is_small(&it.scene) || follows(&it.scene, &answer.2, &|offer| rank(it, offer))
        })
}

/// Each wrong choice is of a cell whose estimate compares so with that of the cell that was due,
/// and it happens too often to be chance.
fn leans(seen: &Seen, compares: fn(&f64, &f64) -> bool) -> bool {
    let count = std::cell::Cell::new(0);
    let leans_so = |it: &Question, answer: &Answer| {
        misstep(&it.scene, &answer.2, &|offer| it.f(offer)).is_some_and(|wrong| {
            count.set(count.get() + 1);
            compares(&it.h(&wrong.taken), &it.h(&wrong.due))
        })
    };
    chooses_badly(seen) && seen.every_wrong(&leans_so) && count.get() >= 3
}

/// Each step's cost has the estimate of the cell entered in it.
fn records_estimate(it: &Question, (came_from, costs, _): &Answer) -> bool {
    let (grid, goal) = (&it.scene.grid, it.scene.goal());
    came_from.iter().all(|(&cell, parent)| {
        let Some(parent) = parent.filter(|_| costs.contains_key(&cell)) else {
            return true;
        };
        let (Some(&before), Some(&cost)) = (costs.get(&parent), costs.get(&cell)) else {
            return false;
        };
        if !is_floor(grid, cell) || !is_floor(grid, parent) {
            return false;
        }
        let extra = f64::from(cost) - f64::from(before) - f64::from(price(grid, cell));
        let (h, h_before) = (it.estimate(cell, goal), it.estimate(parent, goal));
        (extra - h).abs() < 1.0 || (extra - (h - h_before)).abs() < 1.0
    })
}

pub const EXACT: &[Symptom<Question, Answer>] = &[
    Symptom {
        id: "estimate-in-cost",
        says: "The estimate has got into your costs.",
        hint: "Keep g and f apart. f is only the priority; the entry carries g, and g is what you record.",
        fits: |seen| {
            (seen.first_breaks(ADDS_UP) || seen.first_breaks(START_IS_FREE))
                && seen.only_when(&|it| it.estimate.is_some())
                && each_answer(seen, &records_estimate)
        },
    },
    Symptom {
        id: "dijkstra-not-a-star",
        says: "On the small maps that were tried, you took the lowest cost so far each time. That is Dijkstra's algorithm: it does not aim.",
        hint: "The route is the cheapest, but it takes needless work. Where does the estimate come into your priority?",
        fits: |seen| takes(seen, &|_, offer| offer.paid),
    },
    Symptom {
        id: "greedy-not-a-star",
        says: "On the small maps that were tried, you took the cell that looks nearest to the goal each time. That is greedy search, not A*.",
        hint: "Is your priority h alone? What does f have in it besides?",
        fits: |seen| {
            takes(seen, &|it, offer| it.h(offer))
                || takes(seen, &|it, offer| {
                    EUCLIDEAN.between(offer.cell, it.scene.goal())
                })
        },
    },
    Symptom {
        id: "ignores-estimate",
        says: "You take cells as if the estimate were one fixed distance, whichever one you are given.",
        hint: "The argument `estimate` is a function. Call that, and not a distance by its own name.",
        fits: |seen| {
            [MANHATTAN, EUCLIDEAN].iter().any(|fixed| {
                takes(seen, &|it, offer| {
                    offer.paid + fixed.between(offer.cell, it.scene.goal())
                })
            })
        },
    },
    Symptom {
        id: "marks-on-push",
        says: "You take cells as if each kept the first route found to it, even when a cheaper one turns up while it waits.",
        hint: "Is a cell marked as seen when it is pushed? With an estimate, it is finished only when it is taken.",
        fits: |seen| {
            takes(seen, &|it, offer| {
                if offer.first { it.f(offer) } else { f64::MAX }
            })
        },
    },
    Symptom {
        id: "estimate-to-start",
        says: "You take cells as if the estimate were measured to the start, not to the goal.",
        hint: "g already covers the way from the start. h is a guess at what is left.",
        fits: |seen| {
            takes(seen, &|it, offer| {
                offer.paid + it.estimate(offer.cell, it.scene.start())
            })
        },
    },
    Symptom {
        id: "estimate-of-parent",
        says: "You take cells as if each one's priority had the estimate of its parent in it, not its own.",
        hint: "When you push a neighbour, from which cell do you estimate?",
        fits: |seen| {
            takes(seen, &|it, offer| {
                offer.paid + it.estimate(offer.from, it.scene.goal())
            })
        },
    },
    Symptom {
        id: "priority-forgets-cost",
        says: "You take cells as if the priority had the price of the last step in it, but not what was paid before.",
        hint: "g is the cost of the whole route so far.",
        fits: |seen| takes(seen, &|it, offer| offer.price + it.h(offer)),
    },
    Symptom {
        id: "priority-misses-step",
        says: "You take cells as if the priority left out the price of the last step.",
        hint: "g is the cost of getting to the neighbour, not to the cell that you are on.",
        fits: |seen| takes(seen, &|it, offer| it.f(offer) - offer.price),
    },
    Symptom {
        id: "priority-counts-steps",
        says: "You take cells as if the priority counted steps, and not the prices paid for them.",
        hint: "g is a cost. It is the same number that you record for the cell.",
        fits: |seen| takes(seen, &|it, offer| offer.steps + it.h(offer)),
    },
    Symptom {
        id: "takes-highest",
        says: "You take the cell with the highest f first.",
        hint: "The provided queue already hands out the lowest priority first. Nothing needs turning around.",
        fits: |seen| takes(seen, &|it, offer| -it.f(offer)),
    },
    Symptom {
        id: "estimate-subtracted",
        says: "You take cells as if the estimate were subtracted from the cost, so cells far from the goal look best.",
        hint: "f is a guess at the whole trip: what you have paid, and what is still to pay.",
        fits: |seen| takes(seen, &|it, offer| offer.paid - it.h(offer)),
    },
    Symptom {
        id: "goal-taken-early",
        says: "You take the goal before its turn, while a cell with a lower f is waiting.",
        hint: "Seeing the goal is not taking it. It is pushed, and waits like any other cell.",
        fits: |seen| {
            seen.every_wrong(&|it, answer| {
                jumps_to_goal(&it.scene, &answer.2, &|offer| it.f(offer))
            })
        },
    },
    Symptom {
        id: "estimate-too-high",
        says: "You pass over a cell with a lower f for one nearer the goal, as if the estimate counted for too much.",
        hint: "A guess that is too high can miss the cheapest route. f is g plus h, once, and unchanged.",
        fits: |seen| leans(seen, f64::lt),
    },
    Symptom {
        id: "rounded-priority",
        says: "On the small maps that were tried, each cell that you took too soon had an f less than 1 above the lowest.",
        hint: "Does a fraction get lost or changed? Cast the cost to an f64, and add the estimate just as it is.",
        fits: |seen| {
            let roundings: [fn(f64) -> f64; 3] = [f64::floor, f64::round, f64::ceil];
            roundings
                .iter()
                .any(|round| takes(seen, &|it, offer| round(it.f(offer))))
        },
    },
    Symptom {
        id: "estimate-too-low",
        says: "You pass over a cell with a lower f for one farther from the goal, as if the estimate counted for too little.",
        hint: "That is needless work. f is g plus h, once each, and unchanged.",
        fits: |seen| leans(seen, f64::gt),
    },
];

pub const GENERAL: &[Symptom<Question, Answer>] = &[
    Symptom {
        id: "no-repeat-guard",
        says: "The same cell comes up more than once in your order.",
        hint: "A cell can wait in the queue twice. Is its second copy skipped before it gets into the order?",
        fits: |seen| seen.first_breaks(rule::TAKEN_ONCE),
    },
    Symptom {
        id: "not-the-cheapest",
        says: "Here you finish a cell by a route that is not its cheapest.",
        hint: "Is every unfinished neighbour pushed with g + h, and is a cell recorded only when its first copy is taken?",
        fits: |seen| seen.first_breaks(LEAST_COST),
    },
    Symptom {
        id: "not-lowest-f",
        says: "Here you take a cell while one with a lower f should be waiting.",
        hint: "Print each cell with its priority as you push it, and compare with the two values of f below.",
        fits: |seen| seen.first_breaks(LOWEST_F),
    },
];
