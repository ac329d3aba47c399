//! Edits for a variable that was typed for another.

use std::collections::{BTreeMap, BTreeSet};

use super::edit::{Edit, Rarity};
use super::tokens::{Class, Token, beside, is_reserved};
use crate::app::debug::explain::Kind::{Bounds, Moves, State};

/// How many others are tried for a name, the closest kin first.
const MOST_KIN: usize = 10;

/// How a variable is used in the whole source.
#[derive(Default)]
struct Uses<'a> {
    /// Indexes of the tokens that read or set it.
    places: Vec<usize>,
    /// The tokens before and after it.
    settings: BTreeSet<[&'a str; 2]>,
    /// The names beside it in a list.
    partners: BTreeSet<&'a str>,
    lines: BTreeSet<usize>,
    is_array: bool,
    is_field: bool,
    is_a_type: bool,
}

pub(super) fn edits(tokens: &[Token<'_>]) -> Vec<Edit> {
    let variables = variables(tokens);
    let mut edits: Vec<Edit> = Vec::new();
    for (&name, uses) in &variables {
        let others = variables.iter().filter(|&(&other, _)| other != name);
        let mut kin: Vec<(usize, &str)> = others
            .map(|(&other, theirs)| (kinship((name, uses), (other, theirs)), other))
            .collect();
        kin.retain(|&(hints, _)| hints > 0);
        kin.sort_by_key(|&(hints, _)| std::cmp::Reverse(hints));
        for &(kinship, other) in kin.iter().take(MOST_KIN) {
            let theirs = &variables[other];
            let fits = |at: &&usize| beside(tokens, **at, -1) != "." || theirs.is_field;
            for &at in uses.places.iter().filter(fits) {
                let rarity = match kinship + suspicion(tokens, at, uses, theirs) {
                    ..=1 => Rarity::Unlikely,
                    2 | 3 => Rarity::Rare,
                    4 | 5 => Rarity::Occasional,
                    _ => Rarity::Common,
                };
                edits.push(Edit::of(&tokens[at], other, rarity, &[Bounds, Moves, State]));
            }
        }
    }
    edits.sort_by_key(|edit| edit.changes[0].range.start);
    edits
}

fn variables<'a>(tokens: &[Token<'a>]) -> BTreeMap<&'a str, Uses<'a>> {
    let is_name = |token: &Token<'_>| token.class == Class::Word && !is_reserved(token.text);
    let mut variables: BTreeMap<&str, Uses<'_>> = BTreeMap::new();
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| is_name(token)) {
        let (uses, near) =
            (variables.entry(token.text).or_default(), |places| beside(tokens, at, places));
        let is_a_type = near(-1) != "define"
            && tokens.get(at + 1).is_some_and(|next| {
                next.line == token.line && (is_name(next) || next.class == Class::TypeArgument)
            });
        uses.is_a_type |= is_a_type || near(1) == "::";
        uses.is_array |= near(1) == "[";
        uses.is_field |= near(-1) == ".";
        uses.settings.insert([near(-1), near(1)]);
        uses.partners.extend(
            [-1, 1].into_iter().filter(|&side| near(side) == ",").map(|side| near(2 * side)),
        );
        uses.lines.insert(token.line);
        if near(1) != "(" && !["int", "char", "bool", "define"].contains(&near(-1)) {
            uses.places.push(at);
        }
    }
    let is_only_called = |uses: &Uses<'_>| uses.settings.iter().all(|&[_, after]| after == "(");
    variables.retain(|_, uses| !uses.is_a_type && !is_only_called(uses));
    variables
}

/// How many hints there are that the two play like parts, as `x` and `y` or `head` and `tail` do.
fn kinship((name, uses): (&str, &Uses<'_>), (other, theirs): (&str, &Uses<'_>)) -> usize {
    if uses.is_array != theirs.is_array {
        return 0;
    }
    let is_listed_with =
        uses.partners.contains(other) || !uses.partners.is_disjoint(&theirs.partners);
    let looks_alike = strsim::levenshtein(&name.to_lowercase(), &other.to_lowercase()) <= 1;
    let settings = uses.settings.intersection(&theirs.settings).count();
    let shares_a_line = !uses.lines.is_disjoint(&theirs.lines);
    settings.min(2)
        + [is_listed_with, looks_alike, shares_a_line].into_iter().filter(|&hint| hint).count()
}

/// The traces of such a slip: the name stands twice close together, and the other is missed there, or
/// is hardly used at all.
fn suspicion(tokens: &[Token<'_>], at: usize, uses: &Uses<'_>, theirs: &Uses<'_>) -> usize {
    /// In tokens: about a line.
    const CLOSE: usize = 16;
    let is_close = |&place: &usize| place != at && place.abs_diff(at) <= CLOSE;
    let is_doubled = uses.places.iter().any(is_close) && !theirs.lines.contains(&tokens[at].line);
    let is_idle = theirs.places.len() < uses.places.len() && theirs.places.len() <= 2;
    usize::from(is_doubled) + 2 * usize::from(is_idle)
}
