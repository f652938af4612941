//! Asks the solution about inputs near a call's, to learn whether its result is the only right one.

use super::lone::{self, ListInCall};
use crate::cases::function::Function;
use crate::cases::results::replies;
use crate::cases::shape::Shape;
use course::Exercise;
use harness::value::Value;
use runner::Session;
use std::cmp::Ordering;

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
        let calls = lone::calls_without(
            self.call,
            self.result,
            self.function.returns.contains("usize"),
        );
        let results = calls.and_then(|calls| self.results(&calls, session));
        results.is_some_and(|results| !results.is_empty() && results.iter().all(is_nothing))
    }

    /// For a list that is built from items, as a route is from roads. Any other would lack one of
    /// them, and would then be found without it. `best` is how a best list compares in length with
    /// a worse one, if that is what makes it best.
    pub fn is_only_way(&self, best: Option<Ordering>, session: &mut Session) -> bool {
        let (Some(list), Some(length)) = (self.short_list(), lone::length(self.result)) else {
            return false;
        };
        let [Some(lacking), Some(turned)] = [list.shortenings(), list.orders()]
            .map(|orders| self.results_with(&list, &orders, session))
        else {
            return false;
        };
        let is_worse = |other: &Value| match lone::length(other) {
            Some(other) => Some(length.cmp(&other)) == best,
            None => is_nothing(other),
        };
        lacking.iter().any(is_worse)
            && (lacking.iter()).all(|other| other == self.result || is_worse(other))
            && turned.iter().all(|other| other == self.result)
    }

    /// For a list that is best by its length: others as long that are found without some item.
    /// `None` if that cannot be tried.
    pub fn rivals(&self, session: &mut Session) -> Option<Vec<Value>> {
        let length = lone::length(self.result);
        let Some(list) = ListInCall::of(self.call).filter(|_| length.is_some()) else {
            return Some(Vec::new());
        };
        let orders = (list.items.len() <= MAX_ITEMS).then(|| list.shortenings())?;
        let mut found = self
            .results_with(&list, &orders, session)
            .unwrap_or_default();
        found.retain(|other| other != self.result && lone::length(other) == length);
        Some(found)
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
        let results = self.results_with(&list, &orders, session)?;
        Some(results.iter().all(|result| result == self.result))
    }

    /// With the list's items in each of these orders. A position is that in the whole list.
    fn results_with(
        &self,
        list: &ListInCall,
        orders: &[Vec<usize>],
        session: &mut Session,
    ) -> Option<Vec<Value>> {
        let calls = Vec::from_iter(orders.iter().map(|order| list.call_with(order)));
        let results = self.results(&calls, session)?.into_iter().zip(orders);
        let usual = results.map(|(result, order)| match self.is_of_positions() {
            true => lone::with_usual_positions(&result, order).unwrap_or(result),
            false => result,
        });
        Some(usual.collect())
    }

    fn short_list(&self) -> Option<ListInCall> {
        ListInCall::of(self.call).filter(|list| list.items.len() <= MAX_ITEMS)
    }

    fn is_of_positions(&self) -> bool {
        // Where the items hold such numbers themselves, as edges do, those are what is found.
        let shapes = self.function.shapes();
        let mut parts = shapes
            .iter()
            .flat_map(|shape| shape.descendants().into_iter().skip(1));
        self.function.returns.contains("usize") && parts.all(|part| part.rust != "usize")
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
