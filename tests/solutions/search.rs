//! A solution for the tests to break: they replace text in it.

use std::collections::{HashMap, VecDeque};

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    loop {
        let [levels, rows, _]: [i32; 3] = [(); 3].map(|()| words.next().unwrap().parse().unwrap());
        if levels == 0 {
            return;
        }
        let (mut cells, mut queue) = (HashMap::new(), VecDeque::new());
        for (row, line) in (0..levels * rows).zip(&mut words) {
            for (at, cell) in (row / rows * 1024 + row % rows * 32..).zip(line.chars()) {
                cells.insert(at, cell);
                queue.extend((cell == 'S').then_some((at, 0)));
            }
        }
        let mut answer = String::from("Trapped!");
        while let Some((at, minutes)) = queue.pop_front() {
            match cells.remove(&at) {
                Some('E') => answer = format!("Escaped in {minutes} minute(s)."),
                Some('#') | None => {}
                _ => queue.extend([1, -1, 32, -32, 1024, -1024].map(|by| (at + by, minutes + 1))),
            }
        }
        println!("{answer}");
    }
}
