use grading::Call;

use crate::kit::{OneAnswer, Symptom};

pub const JUDGE: OneAnswer<u64, u64> = OneAnswer {
    rule: "Each remove(0) moves all the items that are left behind it.",
    inputs: |rng| {
        vec![
            3,
            2,
            1,
            0,
            4,
            5,
            6,
            7,
            rng.u64(8..100),
            rng.u64(100..2000),
            2000,
        ]
    },
    call: |n| Call::new("items_moved").arg(n),
    source: |n| format!("items_moved({n})"),
    right: |&n| moves(n),
    picture: |_| Vec::new(),
    shrink: |_| Vec::new(),
    symptoms: SYMPTOMS,
};

fn moves(n: u64) -> u64 {
    (n * n - n) / 2
}

const SYMPTOMS: &[Symptom<u64, u64>] = &[
    Symptom {
        id: "no-items",
        says: "Your code goes wrong only when n is 0.",
        hint: "Nothing moves then. Does your code work out n - 1, which a u64 cannot hold?",
        fits: |seen| seen.every_failure(&|&n| n == 0),
    },
    Symptom {
        id: "counts-removed-item",
        says: "You count one move too many for each removal.",
        hint: "The item that is removed does not move. Only those behind it do.",
        fits: |seen| seen.always(&|&n, &moved| moved == moves(n) + n),
    },
    Symptom {
        id: "not-halved",
        says: "Your answer is twice what it should be.",
        hint: "The Vec shrinks as it is emptied, so later removals move fewer items than the first.",
        fits: |seen| seen.every_call(&|&n, moved| n == 0 || moved == Some(&(2 * moves(n)))),
    },
    Symptom {
        id: "rounds-down",
        says: "Your answer is right for every other value of n, and wrong for those between.",
        hint: "Dividing whole numbers drops the remainder. Multiply first, and divide last.",
        fits: |seen| {
            let only = |rest| {
                seen.every_call(&|&n, it| n < 2 || (it == Some(&moves(n))) != (n % 2 == rest))
            };
            seen.first_wrong(&|&n, &moved| moved < moves(n)) && (only(0) || only(1))
        },
    },
    Symptom {
        id: "too-few",
        says: "You count too few moves.",
        hint: "With 3 items the removals move 2, then 1, then 0. Does your total take in each of them?",
        fits: |seen| seen.each_wrong(&|&n, &moved| moved < moves(n)),
    },
    Symptom {
        id: "too-many",
        says: "You count too many moves.",
        hint: "With 3 items the removals move 2, then 1, then 0. What does your code add up?",
        fits: |seen| seen.each_wrong(&|&n, &moved| moved > moves(n)),
    },
];
