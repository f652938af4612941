//! # Warm-up 10: walk_back
//!
//! In each room you noted the room that you came from. Work out the way that you took.
//!
//! - Input: `came_from`, where the first room came from `None`, and `room`, one of its keys.
//! - Size: the way may pass over 1,000 rooms. Names match only if they are exactly the same.
//! - Returns: the rooms on the way from the first room to `room`, with both of those included.
//! - Changes: nothing.

use std::collections::HashMap;

/// The name of a room, such as `"hall"`.
type Room = &'static str;

pub fn walk_back(came_from: &HashMap<Room, Option<Room>>, room: Room) -> Vec<Room> {
    // BEGIN ANSWER
    let mut way = vec![room];
    let mut current = room;
    while let Some(previous) = came_from[current] {
        way.push(previous);
        current = previous;
    }
    way.reverse();
    way
    // END ANSWER
    // STUB: todo!("follow came_from back from room")
}

pub fn main() {
    let came_from = HashMap::from([
        ("hall", None),
        ("library", Some("hall")),
        ("attic", Some("library")),
    ]);
    println!("{:?}", walk_back(&came_from, "attic"));
}
