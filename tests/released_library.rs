//! A program written against release 675fbd9, which names all that its library offered with the
//! exact types. If a change stops it compiling, that change breaks a promise: only add to this file.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use dungeon_smith::*;

type Bytes = &'static [u8];
type Lent<'a> = Result<Option<&'a Dungeon>, ReadError>;

#[test]
fn the_traits_hold() -> Result<(), Error> {
    fn plain<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn value<T: Clone + Debug + Eq + Hash + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    fn copy<T: Copy + Debug>() {}
    fn clone<T: Clone + Debug>() {}
    fn equal<T: Clone + Debug + Eq>() {}
    fn shown<T: Display>() {}
    fn parsed<T: FromStr<Err = Error>>() {}
    fn default<T: Default>() {}
    fn error<T: std::error::Error + Send + Sync + 'static>() {}
    fn reads<T: Iterator<Item = Result<Dungeon, ReadError>>>() {}
    macro_rules! all {
        ($($bound:ident: $($type:ty),+;)+) => { $($($bound::<$type>();)+)+ };
    }
    all! {
        plain: Diagnostic, Error, Fault, Generator, Solver, Reader<Bytes>, Validator<Bytes>, Writer<Vec<u8>>;
        value: Answer, Density, Dungeon, Id, Kind, Outcome, Recipe, Size, SizeRange;
        copy: Answer, Density, Fault, Id, Kind, Outcome, Recipe, Size, SizeRange;
        clone: Generator, Solver;
        equal: Diagnostic, Error;
        shown: Answer, Diagnostic, Dungeon, Id, Kind, Outcome, Size;
        parsed: Density, Id, Kind, Outcome, SizeRange;
        default: Density, Kind, Outcome, SizeRange, Solver;
        error: Error, ReadError;
        reads: Reader<Bytes>, Validator<Bytes>;
    }
    assert_eq!(SizeRange::from(Size::new(1, 2, 3)?), "1x2x3".parse()?);
    Ok(())
}

const _: () = {
    let _: fn(usize, usize, usize) -> Result<Size, Error> = Size::new;
    let _: fn(Size) -> [usize; 3] = Size::sides;
    let _: fn(Size) -> usize = Size::cells;
    let _: fn(Size, [usize; 3]) -> bool = Size::contains;
    let _: fn(&Dungeon) -> Size = Dungeon::size;
    let _: [fn(&Dungeon) -> Position; 2] = [Dungeon::start, Dungeon::exit];
    let _: fn(&Dungeon, Position) -> bool = Dungeon::is_open;
    let _: fn(&Dungeon, Position) -> char = Dungeon::symbol;
    let _: fn(&Dungeon) -> usize = Dungeon::rock_count;

    let _: fn(Size, Size) -> Result<SizeRange, Error> = SizeRange::new;
    let _: fn(usize, usize) -> Result<Density, Error> = Density::millionths;
    let _: fn(Kind) -> Recipe = Recipe::new;
    let _: fn(Recipe, Size) -> Recipe = Recipe::size;
    let _: fn(Recipe, SizeRange) -> Recipe = Recipe::size;
    let _: fn(Recipe, Density) -> Recipe = Recipe::density;
    let _: fn(Recipe, Outcome) -> Recipe = Recipe::outcome;
    let _: fn(Recipe, u32) -> Recipe = Recipe::distance;
    let _: fn(Recipe, u64) -> Result<Generator, Error> = Generator::new;
    let _: fn(&Generator, u64) -> Dungeon = Generator::dungeon;
    let _: fn(&Generator, u64) -> Id = Generator::id;
    let _: fn(&Id) -> Result<Dungeon, Error> = Id::dungeon;
    let _ = [Kind::Uniform, Kind::Maze, Kind::Corridor, Kind::Mixed];
    let _ = [Outcome::Any, Outcome::Escape, Outcome::Trapped];

    let _: fn() -> Solver = Solver::new;
    let _: fn(&mut Solver, &Dungeon) -> Answer = Solver::solve;
    let _: fn(&Dungeon) -> Answer = solve_reference;
    let _: fn(&Dungeon) -> Option<Vec<Position>> = shortest_route;
    let _: fn(Answer) -> Option<u32> = Answer::minutes;
    let _: fn(Option<u32>) -> Answer = Answer::from;

    let _: [fn(&Fault) -> &'static str; 3] = [Fault::name, Fault::mistake, Fault::exposed_by];
    let _: fn(&Fault) -> bool = Fault::is_slow;
    let _: fn(&Fault, &[Dungeon]) -> Option<usize> = Fault::first_failure;

    let _: fn(&[Dungeon]) -> String = to_text;
    let _: fn(Bytes) -> Reader<Bytes> = Reader::new;
    let _: fn(&mut Reader<Bytes>) -> Lent<'_> = Reader::next_dungeon;
    let _: fn(&Reader<Bytes>) -> Option<&Diagnostic> = Reader::title;
    let _: fn(&mut Reader<Bytes>) -> Result<Option<Diagnostic>, ReadError> = Reader::trailing_text;
    let _: fn(Bytes) -> Validator<Bytes> = Validator::new;
    let _: fn(&mut Validator<Bytes>) -> Lent<'_> = Validator::next_dungeon;
    let _: fn(Vec<u8>) -> Writer<Vec<u8>> = Writer::new;
    let _: fn(&mut Writer<Vec<u8>>, &Dungeon) -> io::Result<()> = Writer::write;
    let _: fn(Writer<Vec<u8>>) -> io::Result<Vec<u8>> = Writer::finish;
    let _: fn(&Diagnostic) -> &str = Diagnostic::message;
    let _: [fn(&Diagnostic) -> u64; 3] =
        [Diagnostic::line, Diagnostic::column, Diagnostic::dungeon];
    let _: fn(&Diagnostic, &str) -> String = Diagnostic::render;
    let _: [fn(io::Error) -> ReadError; 2] = [ReadError::Io, ReadError::from];
    let _: fn(Box<Diagnostic>) -> ReadError = ReadError::Syntax;
};

#[test]
fn what_takes_closures_or_gives_iterators_works() -> Result<(), Error> {
    let (size, mut asked) = (Size::new(1, 1, 4)?, 0);
    let dungeon = Dungeon::new(size, [0; 3], [0, 0, 3], |_: Position| {
        asked += 1;
        true
    })?;
    assert_eq!(size.positions().count(), asked);
    assert_eq!(dungeon.open_neighbours([0; 3]).collect::<Vec<Position>>(), [[0, 0, 1]]);
    assert!(Fault::all().any(|fault: Fault| fault.name() == "column-past-end"));
    let small: Vec<Dungeon> = shrink(&[dungeon], |file: &[Dungeon]| {
        file.iter().any(|dungeon| match solve_reference(dungeon) {
            Answer::Escaped(minutes) => minutes > 1_u32,
            Answer::Trapped => false,
        })
    });
    assert_eq!(to_text(&small), "1 1 3\nS.E\n\n0 0 0\n");
    Ok(())
}

#[cfg(feature = "arbitrary")]
#[test]
fn a_fuzzer_can_make_dungeons() {
    let dungeon: Dungeon = arbitrary::Unstructured::new(&[1, 2, 3]).arbitrary().unwrap();
    assert_ne!(dungeon.start(), dungeon.exit());
}
