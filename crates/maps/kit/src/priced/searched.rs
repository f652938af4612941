use crate::call_pictures::scene_of;
use checker::{Example, Value};
use maze::{CameFrom, Cell, Costs};
use scenes::Scene;
use std::rc::Rc;

/// A call of a search with its result: `came_from`, and then the costs, the order, or both.
pub struct Searched {
    pub scene: Rc<Scene>,
    pub came_from: CameFrom,
    pub costs: Option<Costs>,
    pub order: Option<Vec<Cell>>,
}

impl Searched {
    /// `None` after an accident.
    pub fn of(call: &Example) -> Option<Rc<Searched>> {
        call.once(|| {
            let parts = call.actual()?.parts();
            let (came_from, rest) = parts.split_first()?;
            let is_list = |part: &&&Value| matches!(part, Value::List(_));
            Some(Searched {
                scene: scene_of(call)?,
                came_from: came_from.to()?,
                costs: rest
                    .iter()
                    .find(|part| !is_list(part))
                    .and_then(|costs| costs.to()),
                order: rest.iter().find(is_list).and_then(|order| order.to()),
            })
        })
    }
}
