//! Values survive the wire, and no bytes can make the grader's side panic.

use fastrand::Rng;
use harness::Wire;
use harness::protocol::Message;
use std::collections::HashMap;

type Pair = (i32, i32);
type Sample = (
    HashMap<Pair, Option<Pair>>,
    Vec<Option<String>>,
    Result<u64, i64>,
    f64,
);

fn sample(rng: &mut Rng) -> Sample {
    let pair = |rng: &mut Rng| (rng.i32(..), rng.i32(-3..3));
    let map = (0..rng.usize(0..9)).map(|_| (pair(rng), rng.bool().then(|| pair(rng))));
    let map = map.collect();
    let word = (0..rng.usize(0..6)).map(|_| rng.char(..)).collect();
    let number = if rng.bool() {
        Ok(rng.u64(..))
    } else {
        Err(rng.i64(..))
    };
    (map, vec![None, Some(word)], number, rng.f64())
}

#[test]
fn values_read_back_the_same() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let value = sample(&mut rng);
        assert_eq!(Sample::from_bytes(&value.to_bytes()), Some(value));
    }
}

#[test]
fn cut_bytes_are_refused_and_damaged_ones_never_panic() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..3000 {
        let mut bytes = sample(&mut rng).to_bytes();
        let at = rng.usize(..bytes.len());
        assert_eq!(Sample::from_bytes(&bytes[..at]), None);
        bytes[at] = rng.u8(..);
        Sample::from_bytes(&bytes);
        Message::from_bytes(&bytes[at..]);
    }
}

#[test]
fn a_name_is_kept_once_however_often_it_is_taken() {
    let [first, second] = ["home"; 2].map(|name| <&str>::from_bytes(&name.to_bytes()).unwrap());
    assert!(first == "home" && std::ptr::eq(first, second));
}

#[test]
fn a_count_larger_than_the_input_is_refused() {
    assert_eq!(Vec::<()>::from_bytes(&u64::MAX.to_bytes()), None);
    assert_eq!(u8::from_bytes(&256.to_bytes()), None);
}
