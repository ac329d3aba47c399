use crate::support::*;

#[test]
fn the_sample_is_drawn_with_its_route() {
    let expected = "Dungeon 1 of 2, 3x4x5: Escaped in 11 minute(s).

  level 1     level 2     level 3
  S > > > v   # # # # #   # # # # #
  . # # # v   # # # # #   # # # # #
  . # # v <   # # . # #   # . # # #
  # # # D #   # # . > D   # # # # E

  Route: east 4, south 2, west 1, south 1, down 1, east 1, down 1
  Key: > < ^ v next step, U up a level, D down a level
";
    let folder = Folder::new();
    let show = |more: &str| {
        feed(
            folder
                .command(&format!("show '{ROOT}/corpus/01-sample.in' {more}"))
                .env("COLUMNS", "80"),
            "",
        )
    };
    assert_eq!(show("").ok(), expected);
    show("--case 2").expect(0, &["1x3x3: Trapped!", "# E #"]);
    show("--case 3").expect(2, &["there is no dungeon 3"]);
    show("--svg sample.svg").ok();
    assert_eq!(folder.read("sample.svg"), include_str!("../../docs/sample.svg"));
}

#[test]
fn a_full_cube_fits_the_terminal() {
    for width in [60, 80, 200] {
        let text = feed(
            Folder::new()
                .command(&format!("show '{ROOT}/corpus/23-cube-mazes.in'"))
                .env("COLUMNS", width.to_string()),
            "",
        )
        .ok();
        let longest = text.lines().map(str::len).max().unwrap();
        assert!(
            longest <= width && longest + 33 > width && text.contains("level 30"),
            "{longest} in {width}"
        );
    }
}
