//! # Warm-up 4: stack
//!
//! Finish a type of your own: a stack of numbers. `self.items` is there to hold them.
//!
//! - `push` puts a number on top.
//! - `pop` removes the top number and returns it, or returns `None` if there is none.
//! - `peek` returns the same as `pop` would, but changes nothing.
//! - `is_empty` says whether the stack has no numbers.
//!
//! It may have to hold over 1,000 numbers, and each may be any `i32`.
//!
//! ## Checkpoints
//!
//! `main` must print:
//!
//! ```text
//! Some(7)
//! Some(7)
//! false
//! Some(4)
//! true
//! ```

#[derive(Default)]
pub struct Stack {
    items: Vec<i32>,
}

impl Stack {
    pub fn new() -> Stack {
        Stack { items: Vec::new() }
    }

    pub fn push(&mut self, item: i32) {
        todo!("put the item on top")
    }

    pub fn pop(&mut self) -> Option<i32> {
        todo!("take the top item off")
    }

    pub fn peek(&self) -> Option<i32> {
        todo!("look at the top item")
    }

    pub fn is_empty(&self) -> bool {
        todo!("are there no items?")
    }
}

pub fn main() {
    let mut stack = Stack::new();
    stack.push(4);
    stack.push(7);
    println!("{:?}", stack.peek());
    println!("{:?}", stack.pop());
    println!("{}", stack.is_empty());
    println!("{:?}", stack.pop());
    println!("{}", stack.is_empty());
}
