//! Choosing the wrong item, and removing the wrong ones.

use super::items::{FROM_THE_LIST, Item, KEEP_ORDER, ONE_LEAVES, THE_LEAST, Taken};
use crate::kit::{Evidence, Symptom};

/// The choice is wrong, and `test` holds of what was returned from every ordinary list.
fn chooses<T: Item>(seen: &Evidence<Vec<T>, Taken<T>>, test: fn(&[T], &T) -> bool) -> bool {
    let is_ordinary = |items: &Vec<T>| items.len() > 1 && !has_large_cost(items);
    seen.first_breaks(THE_LEAST)
        && seen.first_input().is_some_and(is_ordinary)
        && seen.every_call(&|items, answer| {
            !is_ordinary(items) || answer.is_some_and(|answer| test(items, &answer.0))
        })
}

fn has_large_cost<T: Item>(items: &[T]) -> bool {
    items.iter().any(|item| item.cost() >= 99)
}

fn is_least_of<T: Item>(items: &[T], taken: &T) -> bool {
    items.iter().all(|item| item.cost() >= taken.cost())
}

pub fn all<T: Item>() -> Vec<Symptom<Vec<T>, Taken<T>>> {
    vec![
        Symptom {
            id: "takes-dearest",
            says: "You take the item with the highest number, not the lowest.",
            hint: "Read your comparison aloud. If you sort, at which end is the lowest?",
            fits: |seen| {
                chooses(seen, |items, it| {
                    items.iter().all(|x| x.cost() <= it.cost())
                })
            },
        },
        Symptom {
            id: "takes-first",
            says: "You took the first item from every list of several small numbers that was tried.",
            hint: "When you meet a lower number, do you remember where it is, and use that at the end?",
            fits: |seen| chooses(seen, |items, taken| items.first() == Some(taken)),
        },
        Symptom {
            id: "takes-last",
            says: "You took the last item from every list of several small numbers that was tried.",
            hint: "Does the item that you remove depend on your comparison at all?",
            fits: |seen| chooses(seen, |items, taken| items.last() == Some(taken)),
        },
        Symptom {
            id: "compares-places",
            says: "You take the item whose name comes first in the alphabet, not the one with the lowest number.",
            hint: "The number is the first part of an item, which is part .0.",
            fits: |seen| {
                chooses(seen, |items, it| {
                    items.iter().all(|x| x.place() >= it.place())
                })
            },
        },
        Symptom {
            id: "skips-first",
            says: "You miss the lowest number when it is the first in the list.",
            hint: "Is the item at position 0 ever in the running?",
            fits: |seen| {
                chooses(seen, |items, taken| is_least_of(&items[1..], taken))
                    && seen.every_call(&|items, answer| {
                        let missed = answer.is_some_and(|it| !is_least_of(items, &it.0));
                        missed
                            || items.len() < 2
                            || items[1..].iter().any(|it| is_least_of(items, it))
                    })
            },
        },
        Symptom {
            id: "skips-last",
            says: "You miss the lowest number when it is the last in the list.",
            hint: "A range such as 0..n already stops before n. How far does your loop go?",
            fits: |seen| {
                chooses(seen, |items, it| is_least_of(&items[..items.len() - 1], it))
                    && seen.first_input().is_some_and(|items| items.len() == 2)
            },
        },
        Symptom {
            id: "compares-with-first",
            says: "You settle for an item that is no worse than the first one, even when another beats it.",
            hint: "Compare each item with the best so far. Does that change when you find a better one?",
            fits: |seen| {
                chooses(seen, |items, taken| {
                    let no_worse = || items.iter().filter(|it| it.cost() <= items[0].cost());
                    let better = || no_worse().filter(|it| it.cost() < items[0].cost());
                    [
                        better().next(),
                        better().next_back(),
                        no_worse().next_back(),
                    ]
                    .contains(&Some(taken))
                        || is_least_of(items, taken) && taken.cost() == items[0].cost()
                })
            },
        },
        Symptom {
            id: "large-costs",
            says: "Every call that went wrong had a large number in its list: 99 or more.",
            hint: "Any u32 may come. Do you start from a \"big\" number that is not big enough, or cast to another type?",
            fits: |seen| seen.only_when(&|items| has_large_cost(items)),
        },
        Symptom {
            id: "zero-cost",
            says: "Every call that went wrong had a 0 among its numbers.",
            hint: "0 is a number like any other. Does your code use it to mean \"nothing yet\"?",
            fits: |seen| seen.only_when(&|items| items.iter().any(|item| item.cost() == 0)),
        },
        Symptom {
            id: "single-item",
            says: "In every call that went wrong, just one item is waiting.",
            hint: "Then that item is the lowest. Does your code expect a second one?",
            fits: |seen| seen.exactly_when(&|items| items.len() == 1),
        },
        Symptom {
            id: "not-the-cheapest",
            says: "Here you take an item while one with a lower number is waiting.",
            hint: "Trace the call below. Is every item compared with the best so far, and is the best the one you take?",
            fits: |seen| seen.first_breaks(THE_LEAST),
        },
        Symptom {
            id: "nothing-removed",
            says: "Here you return the right item, but the list gets no shorter.",
            hint: "Reading an item only copies it. Which method takes it out of the caller's own Vec?",
            fits: |seen| {
                seen.first_breaks(ONE_LEAVES) && seen.each_wrong(&|all, it| it.1.len() >= all.len())
            },
        },
        Symptom {
            id: "removes-too-many",
            says: "More than one item leaves the list.",
            hint: "Others may share the number or the name of the one you take. They must still stay.",
            fits: |seen| {
                seen.first_breaks(ONE_LEAVES)
                    && seen.first_wrong(&|items, answer| answer.1.len() + 1 < items.len())
            },
        },
        Symptom {
            id: "removes-another",
            says: "Here you return the right item, but what stays in the list is not all the others.",
            hint: "Do you remove at the very position where you found it?",
            fits: |seen| seen.first_breaks(ONE_LEAVES),
        },
        Symptom {
            id: "item-changed",
            says: "Here you return an item that was never in the list.",
            hint: "Return the whole item as it was. Do you build a new one from parts?",
            fits: |seen| seen.first_breaks(FROM_THE_LIST),
        },
        Symptom {
            id: "rest-reordered",
            says: "Here you take the right item, but the others change places.",
            hint: "Sorting moves items, and so does swap_remove. Which method just closes the gap?",
            fits: |seen| seen.first_breaks(KEEP_ORDER),
        },
    ]
}
