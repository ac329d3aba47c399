//! No command loses a file.

use std::fs;
use std::process::Stdio;

use crate::plans::{PLAN, TINY_PLAN, with_plan};
use crate::support::*;

const JOINED: &str = "1 1 2\nSE\n\n0 0 0\n1 1 3\nS#E\n\n0 0 0\n";

#[test]
fn an_input_is_never_replaced_by_less() {
    let folder = Folder::new();
    folder.write("all.in", JOINED);
    folder.write("found/original.in", JOINED);
    fs::hard_link(folder.path("all.in"), folder.path("twin")).unwrap();
    for (args, reason) in [
        ("fmt all.in -o ./all.in", "would lose"),
        ("fmt -o all.in", "would lose"),
        ("shrink found/original.in -o found -- true", "would lose"),
        ("show all.in --svg all.in", "is an input"),
        ("show twin --svg all.in", "is an input"),
        ("show --svg all.in", "is an input"),
    ] {
        let stdin = fs::File::open(folder.path("all.in")).unwrap();
        Ran::from(folder.command(args).stdin(stdin).output().unwrap()).expect(2, &[reason]);
    }
    assert_eq!([folder.read("all.in"), folder.read("found/original.in")], [JOINED; 2]);
    assert_eq!(folder.list("."), ["all.in", "found", "twin"]);
}

#[test]
fn no_output_replaces_an_input_or_a_part_of_a_test_set() {
    let folder = with_plan(TINY_PLAN);
    folder.run("corpus build set --plan plan/dungeon.toml").ok();
    let files = [
        ("d.toml", "trapped = 'No'"),
        ("old/1.in", "1 1 2\nSE\n"),
        ("old/1.ans", "Escaped in 1 minute(s)."),
        ("class/a.rs", ""),
        ("class/notes", ""),
    ];
    files.iter().for_each(|(name, text)| folder.write(name, text));
    for args in [
        "test --corpus set class --csv set/manifest.json",
        "test --corpus set class --csv set/new.csv",
        "test --corpus set class --csv class/notes",
        "test --corpus old/1.in class --csv old/1.ans",
        "test --dialect d.toml class --csv d.toml",
        "test --csv class/notes -- ruby class/notes",
        "test --corpus set class --csv plan/dungeon.toml",
        "show old/1.in --svg plan/dungeon.toml",
        "gen --dialect d.toml -o d.toml",
        "gen --dialect d.toml --answers ./old/../d.toml",
        "gen -o set/tiny-01.in",
        "fmt old/1.in --to d.toml -o d.toml",
        "fmt old/1.in -o old/1.ans",
        "show old/1.in --svg old/1.ans",
        "show old/1.in --dialect d.toml --html d.toml",
        "show set/tiny-01.in --html set/manifest.json",
        "stress -o set/found class/a.rs",
    ] {
        let said = folder.run(args).expect(2, &[]).stderr;
        assert!(said.contains("the output") || said.contains("would damage it"), "{args}: {said}");
    }
    assert!(files.iter().all(|(name, text)| folder.read(name) == *text));
    assert_eq!(folder.run("corpus verify set").expect(0, &["intact"]).stderr, "");
}

#[test]
fn a_plan_may_not_read_from_its_output_folder() {
    let folder = with_plan(PLAN);
    for target in ["plan", "plan/own", "plan/own/new"] {
        folder
            .run(&format!("corpus build {target} --plan plan/dungeon.toml"))
            .expect(2, &["is inside"]);
    }
    assert_eq!(folder.list("plan/own"), ["input1.txt"]);
    assert_eq!(folder.list("plan"), ["dungeon.toml", "own", "sample.txt"]);
}

#[test]
fn a_failures_folder_holds_only_the_last_solution_and_never_loses_an_edit() {
    let folder = Folder::new();
    folder.write("one.in", "1 1 2\nSE\n");
    let shrink = |solution: &str| {
        folder.run(&format!("shrink one.in -o found --shrink-time 0.1 {solution}")).expect(1, &[]);
        folder
            .list("found")
            .into_iter()
            .filter(|name| name.starts_with("failed"))
            .collect::<Vec<_>>()
    };
    folder.write("a.rs", "fn main() {}");
    assert_eq!(shrink("a.rs"), ["failed.rs"]);
    assert_eq!(shrink(&format!("-- '{DUNGEON}' --version")), [""; 0]);
    shrink("a.rs");
    folder.write("found/failed.rs", "// my repair");
    assert_eq!(shrink("a.rs"), ["failed-2.rs", "failed.rs"]);
    assert_eq!(folder.read("found/failed.rs"), "// my repair");
    assert!(folder.read("found/report.txt").contains("minimal.in failed-2.rs"));
}

#[test]
fn a_pipe_may_come_from_the_output() {
    let folder = Folder::new();
    folder.write("all.in", JOINED);
    feed(&mut folder.command("fmt -o all.in"), JOINED).expect(2, &["would lose"]);
    feed(&mut folder.command("fmt -o new.in"), JOINED).expect(0, &["more dungeons follow"]);
    assert_eq!(folder.read("all.in"), JOINED);
}

#[cfg(unix)]
#[test]
fn shrinking_a_failure_further_keeps_its_original() {
    let folder = Folder::new();
    folder.write("found/original.in", "mine");
    folder.write("found/minimal.in", "1 1 3\nS.E\n");
    folder.run("shrink found/minimal.in -o found -- true").expect(1, &["of 2 cells"]);
    assert_eq!(folder.read("found/original.in"), "mine");
}

#[test]
fn fmt_joins_files_even_into_one_of_them() {
    let folder = Folder::new();
    folder.write("a", "1 1 2\nSE\n0 0 0");
    folder.write("b", "\u{feff}1 1 3\r\nS#E\r\n");
    folder.run("fmt a b -o a").ok();
    assert_eq!(folder.read("a"), "1 1 2\nSE\n\n1 1 3\nS#E\n\n0 0 0\n");
}

#[test]
fn a_file_that_a_closed_pipe_has_left_unwritten_is_an_error() {
    for outputs in ["--answers old", "-o old --answers -"] {
        let folder = Folder::new();
        folder.write("old", "old");
        let mut command =
            folder.command(&format!("gen --seed 1 --size 2 --count 9999999 {outputs}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        Ran::from(child.wait_with_output().unwrap()).expect(2, &["old is not written"]);
        assert_eq!((folder.list("."), folder.read("old")), (vec!["old".into()], "old".into()));
    }
}

#[cfg(unix)]
mod rebuilding {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    use nix::sys::signal::Signal;

    use super::*;
    use crate::plans::WITH_PLAN;

    #[test]
    fn what_is_saved_while_a_build_is_staging_is_kept() {
        for (name, code) in [("set/notes.txt", 0), ("set/01-sample.in", 2)] {
            let folder = Folder::new();
            folder.run("corpus build set").ok();
            let staged = || {
                let staging = folder
                    .list("set")
                    .into_iter()
                    .find(|name| name.starts_with(".dungeon-staging"))?;
                Some(fs::read_dir(folder.path("set").join(staging)).ok()?.count())
            };
            // Builds until one is stopped with files yet to stage, and none put in place.
            let child = loop {
                let inode = || folder.path("set/01-sample.in").metadata().unwrap().ino();
                let old = inode();
                let mut command = folder.command("corpus build set");
                let mut child = command.stderr(Stdio::null()).spawn().unwrap();
                while staged().is_none() && child.try_wait().unwrap().is_none() {}
                if child.try_wait().unwrap().is_none() {
                    signal(&child, Signal::SIGSTOP);
                    if staged().is_some_and(|count| count < 40) && inode() == old {
                        break child;
                    }
                    signal(&child, Signal::SIGCONT);
                }
                child.wait().unwrap();
            };
            folder.write(name, "mine");
            signal(&child, Signal::SIGCONT);
            assert_eq!(child.wait_with_output().unwrap().status.code(), Some(code));
            assert_eq!(folder.read(name), "mine");
        }
    }

    #[test]
    fn nothing_is_deleted_or_written_through_a_link() {
        let folder = with_plan(&TINY_PLAN.replace("points", "# points"));
        folder.run(&format!("corpus build set {WITH_PLAN} --format icpc")).ok();
        fs::rename(folder.path("set/data"), folder.path("moved")).unwrap();
        symlink("../moved", folder.path("set/data")).unwrap();
        let before = folder.list("moved/secret/1-tiny");
        folder.run("corpus verify set").ok();
        folder
            .run(&format!("corpus build set {WITH_PLAN} --format icpc-legacy"))
            .expect(2, &["set/data is a link"]);
        folder.run(&format!("corpus build set {WITH_PLAN} --format dmoj")).ok();
        assert_eq!(folder.list("moved/secret/1-tiny"), before);
        assert!(folder.path("set/data").is_symlink());
    }

    #[test]
    fn modes_and_groups_are_kept_and_what_is_read_only_stays() {
        let folder = with_plan(&TINY_PLAN.replace("points", "# points"));
        folder.run(&format!("corpus build set {WITH_PLAN}")).ok();
        let set_mode = |name, mode| {
            fs::set_permissions(folder.path(name), PermissionsExt::from_mode(mode)).unwrap()
        };
        let state = || {
            ["set", "set/manifest.json"].map(|name| {
                let found = folder.path(name).metadata().unwrap();
                (found.mode(), found.uid(), found.gid())
            })
        };
        // Only root can do this, and others test the modes alone.
        let _ = ["set", "set/manifest.json"].map(|name| chown(folder.path(name), Some(1), Some(2)));
        set_mode("set", 0o2750);
        set_mode("set/manifest.json", 0o600);
        let before = state();
        folder.run(&format!("corpus build set {WITH_PLAN} --seed 1")).ok();
        assert_eq!(state(), before);

        for (name, mode) in [("set", 0o555), ("set/tiny-02.in", 0o444)] {
            set_mode(name, mode);
            folder
                .run(&format!("corpus build set {WITH_PLAN} --format dmoj"))
                .expect(2, &["is read-only"]);
            set_mode(name, 0o755);
        }
        folder.run("corpus verify set").ok();
    }
}
