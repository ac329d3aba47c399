use std::process::Command;

use crate::support::*;

#[test]
fn answers_before_an_error_are_printed() {
    let ran = feed(&mut Command::new(SOLVE), "1 1 2\nSE\n\n1 2 2\nS\n.E.\n");
    let ran = ran.expect(1, &["row too short", "<stdin>:5:2 (dungeon 2)", "5 | S\n"]);
    assert_eq!(ran.stdout, "Escaped in 1 minute(s).\n");
}

#[test]
fn fmt_fixes_a_paste_and_warns_of_what_it_dropped() {
    let folder = Folder::new();
    folder.write("pasted", "Sample Input\r\n1 3 3S###E####0 0 0\r\nSample Output");
    folder.run("validate pasted").expect(1, &["pasted:1:1"]);
    folder
        .run("fmt pasted -o pasted")
        .expect(0, &["warning: the title", "warning: the text after"]);
    assert_eq!(folder.read("pasted"), "1 3 3\nS##\n#E#\n###\n\n0 0 0\n");
}

#[test]
fn fmt_never_finishes_a_broken_file() {
    let folder = Folder::new();
    folder.write("broken", "1 1 2\nSE\n1 1 2\nS");
    assert_eq!(folder.run("fmt broken").expect(1, &["row too short"]).stdout, "1 1 2\nSE\n\n");
    folder.run("fmt broken -o broken").expect(1, &["broken:4:2"]);
    assert_eq!(folder.read("broken"), "1 1 2\nSE\n1 1 2\nS");
}

#[test]
fn validate_reports_every_file() {
    let folder = Folder::new();
    folder.write("set/a.in", "1 1 2\r\nSE\r\n\r\n0 0 0\r\n");
    folder.write("set/deep/b.in", "1 1 2\nSE\n\n0 0 0\n");
    folder.write("set/c.in", "1 1 2\nSE\n\n");
    folder.write("other/notes.txt", "");
    folder
        .run("validate set")
        .expect(1, &["carriage return", "b.in: valid, 1 dungeon\n", "`0 0 0`, is missing"]);
    folder.run("validate other").expect(2, &["no .in file"]);
    folder.run("validate missing set").expect(2, &["cannot read missing", "b.in: valid"]);
}

#[test]
fn what_cannot_be_read_is_not_the_files_fault() {
    let folder = Folder::new();
    folder.run("solve missing").expect(2, &["cannot read missing"]);
    folder.run("solve .").expect(2, &["cannot read ."]);
    folder.run("solve").expect(1, &["empty"]);
    feed(Command::new(SOLVE).arg("file"), "").expect(2, &["unexpected argument"]);
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_searched_and_a_broken_link_is_reported() {
    let folder = Folder::new();
    let link = |to: &str, name: &str| std::os::unix::fs::symlink(to, folder.path(name)).unwrap();
    folder.write("set/a.in", "1 1 2\nSE\n\n0 0 0\n");
    folder.write("elsewhere/B.IN", "junk");
    link("../elsewhere", "set/linked");
    link(".", "set/circle");
    link("gone", "set/notes.txt");
    for args in ["validate set", "audit set", "test --corpus set -- true"] {
        folder.run(args).expect(1, &["set/linked/B.IN:1:1"]);
    }
    link("gone", "set/more");
    folder.run("validate set").expect(2, &["cannot read set/more"]);
}

#[cfg(unix)]
#[test]
fn an_escape_in_a_file_name_never_reaches_the_terminal() {
    let folder = Folder::new();
    let name = "a\x1b[2J\u{9b}\n";
    folder.write(&format!("{name}/{name}.in"), "1 1 2\nSE\n\n0 0 0\n");
    folder.write(&format!("{name}.txt"), "junk");
    for args in [
        "validate @",
        "solve @.txt",
        "solve @.gone",
        "audit @",
        "audit --json @",
        "show a @",
        "fmt -o @/@/@",
        "test --corpus @ -- true",
        "test @.txt",
        "test -v -- @",
        "shrink @/@.in -o @.found --shrink-time 0.1 -- true @",
        "corpus verify @",
        "corpus print @",
    ] {
        let mut command = folder.command("");
        let ran = feed(command.args(args.split(' ').map(|arg| arg.replace('@', name))), "");
        let printed = ran.stdout + &ran.stderr;
        assert!(!printed.contains(['\x1b', '\u{9b}']) && !printed.is_empty(), "{args}: {printed}");
    }
}
