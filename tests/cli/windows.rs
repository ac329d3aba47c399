//! What differs on Windows. These need no compiler, so that `.ci/wine` can run them.

use std::io::Write;
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::time::Duration;
use std::{env, thread};

use serde_json::Value;

use crate::support::*;

/// Set for a copy of this program that is to play a solution.
const ROLE: &str = "DUNGEON_TEST_ROLE";

/// A copy of this program that runs only the present test, whose thread has its name.
fn copy_of_test(role: &str) -> Command {
    let mut copy = Command::new(env::current_exe().unwrap());
    copy.args(["--exact", thread::current().name().unwrap()]).env(ROLE, role);
    copy
}

/// Judges a launcher that leaves all the work to its child, as a virtual environment's Python does.
fn judge_child(limits: &str, launcher_waits: bool, work: fn()) -> Value {
    match env::var(ROLE).as_deref() {
        Ok("launcher") if launcher_waits => drop(copy_of_test("child").status()),
        Ok("launcher") => drop(copy_of_test("child").spawn()),
        Ok(_) => work(),
        Err(_) => {
            let folder = Folder::new();
            let launcher = copy_of_test("launcher");
            folder.write("one.in", "1 1 2\nSE\n\n0 0 0\n");
            let mut test = folder.command(&format!("test --json --corpus one.in {limits} --"));
            test.arg(launcher.get_program()).args(launcher.get_args()).env(ROLE, "launcher");
            return feed(&mut test, "").json(1);
        }
    }
    std::process::exit(0)
}

/// The bound only keeps a broken build from hanging.
fn wait_to_be_ended() {
    thread::sleep(Duration::from_secs(60));
}

#[test]
fn a_childs_memory_ends_the_run() {
    let report = judge_child("--memory-limit 128 --time-limit 3600", true, || {
        let _held = std::hint::black_box(vec![1_u8; 256 << 20]);
        wait_to_be_ended();
        // If it is left to finish, the output limit is the verdict.
        std::io::stdout().write_all(&vec![b'.'; 9 << 20]).unwrap();
    });
    assert_eq!(report["verdict"], "memory_limit");
}

#[test]
fn a_childs_cpu_time_counts() {
    let report = judge_child("--time-limit 0.5", true, || {
        loop {
            std::hint::spin_loop();
        }
    });
    assert_eq!(report["verdict"], "time_limit");
    assert!(report["tests"][0]["cpu_seconds"].as_f64().unwrap() > 0.5, "{report}");
}

/// One that lived on would hold the output open, and there would be no verdict.
#[test]
fn a_child_is_ended_with_its_launcher() {
    let report = judge_child("--time-limit 60 --memory-limit 512", false, wait_to_be_ended);
    assert_eq!(report["verdict"], "wrong_answer");
}

#[test]
fn nul_takes_output_and_leaves_no_file() {
    let folder = Folder::new();
    for name in ["NUL", "nul", r"'\\.\NUL'"] {
        assert_eq!(folder.run(&format!("gen --seed 1 -o {name} --answers {name}")).ok(), "");
    }
    assert!(folder.list(".").is_empty());
}

#[test]
fn cmd_can_run_the_replay() {
    let folder = Folder::new();
    folder.write("Ann's (1) & co.toml", "trapped = 'Stuck!'\n");
    let mut stress = folder.command("stress --seed 1 --shrink-time 1 -o 'my finds' --");
    stress.args([DUNGEON, "solve", "--dialect", "Ann's (1) & co.toml"]);
    let report = feed(&mut stress, "").expect(1, &[]).stdout;
    let replay = report.lines().find_map(|line| line.strip_prefix("Replay: ")).unwrap();
    assert!(replay.contains(r#" "my finds\minimal.in" "#), "{replay}");

    let mut cmd = Command::new("cmd");
    cmd.env("PATH", std::path::Path::new(DUNGEON).parent().unwrap()).current_dir(folder.path("."));
    feed(cmd.arg("/c").raw_arg(replay), "").expect(1, &["wrong answer", "Stuck!"]);
}
