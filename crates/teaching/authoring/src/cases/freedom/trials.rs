//! Asks the solution about inputs near a call's, to learn whether its result is the only right one.

use super::lone::{self, ListInCall};
use crate::cases::function::Function;
use crate::cases::results::replies;
use crate::cases::shape::Shape;
use course::Exercise;
use harness::value::Value;
use runner::Session;

/// A longer list nearly always has a tie, and each of its items would cost some calls.
const MAX_ITEMS: usize = 10;

/// What the solution has found on one call.
pub struct Find<'a> {
    pub exercise: &'a Exercise,
    pub function: &'a Function,
    pub call: &'a str,
    pub result: &'a Value,
}

impl Find<'_> {
    /// Whether nothing is found once any item that the result names is taken out.
    pub fn is_all_there_is(&self, session: &mut Session) -> bool {
        let calls = lone::calls_without(self.call, self.result, self.is_of_positions());
        let results = calls.and_then(|calls| self.results(&calls, session));
        results.is_some_and(|results| !results.is_empty() && results.iter().all(is_nothing))
    }

    /// For a list that is built from items, as a route is from roads. Any other would lack one of
    /// them, and would then be found without it. With `is_shortest`, a longer list is no rival.
    pub fn is_only_way(&self, is_shortest: bool, session: &mut Session) -> bool {
        let (Some(list), Value::List(own)) = (self.short_list(), lone::find_in(self.result)) else {
            return false;
        };
        let shorter = (0..list.items.len()).map(|index| list.call_without(index));
        let turned = list
            .orders()
            .into_iter()
            .map(|order| list.call_with(&order));
        let [Some(shorter), Some(turned)] =
            [Vec::from_iter(shorter), turned.collect()].map(|calls| self.results(&calls, session))
        else {
            return false;
        };
        let is_worse = |other: &Value| {
            is_nothing(other) || (is_shortest && lone::find_in(other).parts().len() > own.len())
        };
        shorter.iter().any(is_worse)
            && (shorter.iter()).all(|other| other == self.result || is_worse(other))
            && turned.iter().all(|other| other == self.result)
    }

    /// For one item of the list, or its position: whether the same is found wherever it stands.
    /// `None` for any other result.
    pub fn is_same_in_any_order(&self, session: &mut Session) -> Option<bool> {
        let (list, found) = (self.short_list()?, lone::find_in(self.result));
        let is_flat = !self.function.shapes().iter().any(Shape::is_recursive);
        let is_held = |item: &Value| item == found || item.parts().contains(&found);
        let is_of_an_item = match found.to::<usize>() {
            Some(position) if self.is_of_positions() => position < list.items.len(),
            _ => is_flat && list.items.iter().any(is_held),
        };
        let orders = is_of_an_item.then(|| list.orders())?;
        let calls = Vec::from_iter(orders.iter().map(|order| list.call_with(order)));
        let mut results = self.results(&calls, session)?.into_iter().zip(&orders);
        Some(results.all(|(result, order)| match self.is_of_positions() {
            true => lone::with_usual_positions(&result, order).as_ref() == Some(self.result),
            false => result == *self.result,
        }))
    }

    fn short_list(&self) -> Option<ListInCall> {
        ListInCall::of(self.call).filter(|list| list.items.len() <= MAX_ITEMS)
    }

    fn is_of_positions(&self) -> bool {
        self.function.returns.contains("usize")
    }

    /// `None` unless the solution takes them all. A checkpoint may pass what no case can.
    fn results(&self, calls: &[String], session: &mut Session) -> Option<Vec<Value>> {
        let sent = calls
            .iter()
            .map(|call| runner::case_call(self.exercise, call));
        let replies = replies(session, sent.collect()).ok()?.into_iter();
        let results = replies.map(|reply| Some(Value::parse(&reply.outcome.ok()?.result)));
        (results.collect::<Option<Vec<_>>>()).filter(|results| results.len() == calls.len())
    }
}

fn is_nothing(result: &Value) -> bool {
    lone::is_nothing(&result.to_string())
}
