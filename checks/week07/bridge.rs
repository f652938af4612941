use crate::*;
use harness::{Answer, Request};

pub fn answer(request: &mut Request) -> Option<Answer> {
    Some(match request.function() {
        // A spelled call would make its places numbers, which read like costs.
        "take_cheapest" => {
            let mut frontier: Vec<Entry<Name>> = request.arg();
            let taken = take_cheapest(&mut frontier);
            Answer::new(&(taken, frontier))
        }
        _ => return None,
    })
}
