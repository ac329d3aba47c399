//! Edits for an operator, a keyword, a number or a cell that was typed for another.

use super::edit::Rarity::{Common, Occasional, Rare, Unlikely};
use super::edit::{Edit, Rarity};
use super::tokens::{Class, Token, beside};
use crate::app::debug::explain::Kind::{
    self, Bounds, Count, Format, Limit, Memory, Moves, Order, Reading, Slow, State,
};
use crate::dungeon::{MAX_CELLS, MAX_SIDE};
use crate::text::dialect::Dialect;

/// In each family, any member may be typed for another.
const FAMILIES: [(&str, Rarity, &[Kind]); 12] = [
    ("< <=, > >=", Common, &[Bounds, Moves, Memory]),
    ("== !=, && ||, and or, + -, ++ --, += -=", Common, &[Bounds, Moves, Count, Reading]),
    ("true false, True False", Common, &[State, Slow, Moves]),
    ("print println", Common, &[Format]),
    ("break continue", Common, &[Moves, Reading]),
    (
        "popleft pop, append appendleft, front back, pop_front pop_back, push_back push_front",
        Common,
        &[Order],
    ),
    (
        "poll pollLast pollFirst pop, remove removeLast removeFirst, add addFirst push offer",
        Occasional,
        &[Order],
    ),
    ("< <= > >= == !=", Occasional, &[Bounds, Moves, Slow]),
    ("= ==, = +=, min max, first second, any all", Occasional, &[Count, Slow]),
    ("+ *, * / %, // %, & |", Rare, &[Moves]),
    ("while if, elif if", Rare, &[Reading, State]),
    ("return continue, return break", Rare, &[Reading, Moves]),
];
const SMALL_TYPES: [&str; 5] = ["char", "short", "byte", "bool", "boolean"];
/// Room for any side with a border, for every cell, and for each cell once from every neighbour.
const ROOMY: [i64; 3] = [MAX_SIDE as i64 + 2, MAX_CELLS as i64 + 1, 10 * MAX_CELLS as i64];

pub(super) fn edits(tokens: &[Token<'_>], dialect: &Dialect) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match token.class {
            Class::Number => edits.extend(numbers(token)),
            Class::Quoted => edits.extend(cells(token, dialect)),
            // An order among cells may work, but only by an accident of ASCII.
            Class::Symbol
                if ["==", "!="].contains(&token.text)
                    && beside(tokens, at, 1).starts_with(['"', '\'']) =>
            {
                edits.extend(confusions(token).filter(|edit| edit.rarity == Common));
            }
            Class::Word | Class::Symbol => {
                edits.extend(confusions(token).chain(omissions(tokens, at)))
            }
            Class::TypeArgument => {}
        }
    }
    edits
}

fn confusions(token: &Token<'_>) -> impl Iterator<Item = Edit> {
    let is_member = |family: &&str| family.split(' ').any(|member| member == token.text);
    FAMILIES.into_iter().flat_map(move |(families, rarity, mends)| {
        let members = families.split(", ").filter(is_member).flat_map(|family| family.split(' '));
        members.map(move |other| Edit::of(token, other, rarity, mends))
    })
}

fn numbers(token: &Token<'_>) -> Vec<Edit> {
    let Ok(number) = token.text.parse::<i32>().map(i64::from) else { return Vec::new() };
    let edit = |other: i64, rarity, mends| Edit::of(token, other.to_string(), rarity, mends);
    match number {
        -1..=1 => (-1..=2)
            .map(|other| {
                edit(other, if other == 2 { Occasional } else { Common }, &[Moves, Count, Bounds])
            })
            .collect(),
        ..=8 => {
            let near =
                [number + 1, number - 1].map(|other| edit(other, Common, &[Moves, Count, Reading]));
            near.into_iter()
                .chain([0, 1, -1, 3, 6].map(|other| edit(other, Occasional, &[Moves])))
                .collect()
        }
        _ => {
            let larger = ROOMY.into_iter().filter(|&roomy| roomy > number).take(2);
            let likely = [number + 1]
                .into_iter()
                .chain(larger)
                .map(|other| edit(other, Common, &[Limit, Memory]));
            likely
                .chain([10 * number, number - 1].map(|other| edit(other, Rare, &[Limit])))
                .collect()
        }
    }
}

/// One character in quotes may be meant for a cell, and `%c` reads a line end unless told otherwise.
fn cells(token: &Token<'_>, dialect: &Dialect) -> Vec<Edit> {
    let quote = &token.text[..1];
    match &token.text[1..token.text.len() - 1] {
        "%c" => vec![Edit::of(token, "\" %c\"", Common, &[Reading])],
        inside if inside.chars().count() == 1 => {
            let cell = |cell: u8| {
                Edit::of(token, format!("{quote}{}{quote}", cell.escape_ascii()), Common, &[Moves])
            };
            dialect.cells().map(cell).into()
        }
        _ => Vec::new(),
    }
}

/// A token or two that should be there and are not, or the reverse.
fn omissions(tokens: &[Token<'_>], at: usize) -> Vec<Edit> {
    let (token, next) = (&tokens[at], beside(tokens, at, 1));
    let is_followed_by = |texts: &[&str]| {
        let own =
            tokens[at + 1..].iter().take(texts.len()).filter(|other| other.line == token.line);
        own.map(|other| other.text).eq(texts.iter().copied())
    };
    let end_of = |places: usize| tokens[at + places].range.end;
    match token.text {
        "+" | "-" if is_followed_by(&["1"]) => {
            vec![Edit::of(token, "", Common, &[Count, Bounds]).up_to(end_of(1))]
        }
        "!" | "not" => vec![Edit::of(token, "", Occasional, &[Moves, Slow])],
        "pop" if is_followed_by(&["(", ")"]) => {
            vec![Edit::of(token, "pop(0)", Common, &[Order]).up_to(end_of(2))]
        }
        small if SMALL_TYPES.contains(&small) => {
            vec![Edit::of(token, "int", Occasional, &[Limit, Count])]
        }
        "(" if ["if", "while", "("].contains(&beside(tokens, at, -1)) => {
            vec![Edit::of(token, "(!", Rare, &[Moves, Slow])]
        }
        "&&" | "||" => vec![Edit::of(token, format!("{} !", token.text), Rare, &[Moves, Slow])],
        "if" | "and" | "or" | "while" if next != "(" => {
            vec![Edit::of(token, format!("{} not", token.text), Rare, &[Moves, Slow])]
        }
        _ if token.ends_an_operand() && ends_a_value(tokens, at) => {
            let edit = |(by, rarity)| {
                Edit::of(token, format!("{} {by}", token.text), rarity, &[Count, Bounds])
            };
            [("+ 1", Rare), ("- 1", Unlikely)].map(edit).into()
        }
        _ => Vec::new(),
    }
}

fn ends_a_value(tokens: &[Token<'_>], at: usize) -> bool {
    let is_last_of_line =
        tokens.get(at + 1).is_none_or(|next| next.line > tokens[at].line && next.text != "{");
    is_last_of_line
        || [";", ")", "]", ",", "}", "&&", "||", "and", "or"].contains(&beside(tokens, at, 1))
}
