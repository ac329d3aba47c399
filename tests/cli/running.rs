//! Solutions that misbehave.

use std::process::{Command, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::*;

fn with_trap() -> Folder {
    let folder = Folder::new();
    folder.write("trap.in", "1 1 3\nS#E\n");
    folder
}

fn judge(folder: &Folder, limits: &str, script: &str) -> Ran {
    feed(folder.command(&format!("test --corpus trap.in {limits} -- sh -c")).arg(script), "")
}

fn is_alive(folder: &Folder, pid_file: &str) -> bool {
    kill(Pid::from_raw(folder.read(pid_file).trim().parse().unwrap()), None).is_ok()
}

#[test]
fn each_misbehaviour_gets_its_verdict() {
    let folder = with_trap();
    for (limits, script, verdict) in [
        ("--time-limit 0.1", "while :; do :; done", "time limit"),
        ("--time-limit 0.05", "sleep 600", "time limit (it waited"),
        ("--time-limit 60", "yes", "output limit"),
        ("--time-limit 60", "x=x; for i in $(seq 27); do x=$x$x; done", "memory limit"),
        ("", "echo Trapped!; exit 3", "run-time error (exit status: 3)"),
        ("", "echo oh no >&2; kill -SEGV $$", "SIGSEGV"),
        ("", "printf '\\033[2J\\377'", "actual:   \\u{1b}[2J"),
        ("--time-limit 9", "seq 99999 >&2; printf 'the\\tend\\033' >&2; false", "the\tend\\u{1b}"),
        (
            "--time-limit 9",
            "seq 99999 >&2; echo java.lang.OutOfMemoryError >&2; false",
            "memory limit",
        ),
        ("", "true", "actual:   (the end of the output)"),
    ] {
        judge(&folder, limits, script).expect(1, &[verdict]);
    }
}

#[test]
fn not_reading_and_much_stderr_are_no_faults() {
    let folder = Folder::new();
    folder.run("gen --seed 1 --size 30 --count 20 --outcome trapped -o trap.in").ok();
    judge(
        &folder,
        "--time-limit 60",
        "head -c 20000000 /dev/zero >&2; yes 'Trapped! ' | head -n 20",
    )
    .expect(0, &["accepted"]);
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_the_run_even_if_it_leaves_the_group() {
    let folder = with_trap();
    let script = "sleep 600 & echo $! > child; setsid sh -c 'echo $$ > runaway; exec sleep 600' & until [ -s runaway ]; do sleep 0.01; done; echo Trapped!";
    judge(&folder, "--time-limit 60", script).expect(0, &[]);
    assert!(!is_alive(&folder, "child") && !is_alive(&folder, "runaway"));
}

#[test]
fn no_solution_outlives_a_signal_to_us() {
    for (sent, code) in [(Signal::SIGINT, Some(130)), (Signal::SIGKILL, None)] {
        let folder = Folder::new();
        let mut command = folder.command("stress --jobs 1 --time-limit 600 -- sh -c 'sleep 600 & echo $! > new; mv new pid; wait'");
        let mut child =
            command.env("TMPDIR", folder.path(".")).stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| folder.path("pid").exists());
        signal(&child, sent);
        assert_eq!(child.wait().unwrap().code(), code);
        wait_until(|| !is_alive(&folder, "pid"));
    }
}

#[test]
fn an_interrupt_keeps_the_best_so_far() {
    let folder = Folder::new();
    folder.run("gen --seed 1 --size 3 --count 64 -o many.in").ok();
    // It is wrong on everything, and stalls on files of under 20 dungeons.
    let script = "[ $(grep -c S) -gt 20 ] || { touch stalled; sleep 600; }";
    let child = folder
        .command("shrink many.in -o found --time-limit 600 -- sh -c")
        .arg(script)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    wait_until(|| folder.path("stalled").exists());
    signal(&child, Signal::SIGINT);
    assert!(
        String::from_utf8(child.wait_with_output().unwrap().stdout)
            .unwrap()
            .contains("interrupted")
    );
    assert_eq!(folder.read("found/minimal.in").matches('S').count(), 32);
}

#[test]
fn a_flaky_failure_is_called_flaky() {
    for script in
        ["[ -e ran ] && echo Trapped!; touch ran", "[ -e ran ] || echo Trapped!; touch ran"]
    {
        let folder = with_trap();
        feed(folder.command("shrink trap.in -- sh -c").arg(script), "").expect(1, &["flaky"]);
    }
}

#[test]
fn shrinking_keeps_the_verdict() {
    let folder = Folder::new();
    folder.run("gen --seed 1 --size 4 --density 0.5 -o cube.in").ok();
    // Wrong on everything, but it crashes only where there is rock.
    folder
        .run("shrink cube.in -o found -- sh -c '! grep -q \\#'")
        .expect(1, &["run-time error", "of 3 cells"]);
}

#[test]
fn a_run_cut_short_is_not_accepted() {
    let folder = Folder::new();
    let mut command =
        folder.command("stress --json --time-limit 600 -- sh -c 'touch ran; sleep 600'");
    let child = command.stdout(Stdio::piped()).spawn().unwrap();
    wait_until(|| folder.path("ran").exists());
    signal(&child, Signal::SIGTERM);
    assert_eq!(Ran::from(child.wait_with_output().unwrap()).json(130)["verdict"], "interrupted");
}

#[test]
fn a_stuck_compiler_is_ended_with_us() {
    let folder = Folder::new();
    let script = format!(
        "#!/bin/sh\ncd {:?}; sleep 600 & echo $! > new; mv new pid; wait",
        folder.path(".")
    );
    folder.script("bin/gcc", &script);
    folder.write("a.c", "");
    let mut child =
        folder.command_with_bin("test --no-sandbox a.c").stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| folder.path("pid").exists());
    signal(&child, Signal::SIGTERM);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    wait_until(|| !is_alive(&folder, "pid"));
}

#[test]
fn a_hang_up_stops_us_unless_under_nohup() {
    for (wrapper, code) in [("nohup", 0), ("env", 130)] {
        let folder = with_trap();
        let script = "touch ran; until [ -e go ]; do sleep 0.01; done; echo Trapped!";
        let mut command = Command::new(wrapper);
        command.args([
            DUNGEON,
            "test",
            "--corpus=trap.in",
            "--time-limit=600",
            "--",
            "sh",
            "-c",
            script,
        ]);
        let child = command.current_dir(folder.path(".")).stdout(Stdio::piped()).spawn().unwrap();
        wait_until(|| folder.path("ran").exists());
        signal(&child, Signal::SIGHUP);
        folder.write("go", "");
        // If the tests themselves run under nohup, so does `env`.
        let is_ignored =
            Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success();
        Ran::from(child.wait_with_output().unwrap()).expect(if is_ignored { 0 } else { code }, &[]);
    }
}

#[test]
fn the_time_for_shrinking_ends_a_run_that_is_stuck() {
    let folder = Folder::new();
    folder.run("gen --seed 1 --size 3 --count 64 -o many.in").ok();
    let mut command = folder.command("shrink many.in --shrink-time 0.2 --time-limit 9999 -- sh -c");
    feed(command.arg("[ $(grep -c S) = 64 ] || sleep 9999"), "").expect(1, &["ran out of time"]);
}

#[test]
fn a_long_right_answer_passes_and_needs_no_room_on_disk() {
    let folder = Folder::new();
    folder.write("many.in", "1 1 2\nSE\n".repeat(400_000));
    let within = |blocks: u32| {
        let script =
            format!("ulimit -f {blocks}; exec \"$0\" test --time-limit 60 --corpus many.in \"$1\"");
        feed(
            Command::new("sh").args(["-c", &script, DUNGEON, SOLVE]).current_dir(folder.path(".")),
            "",
        )
    };
    // The input has 4 MB and the answer 9.6. A shell's block has 512 or 1,024 bytes.
    within(8000).expect(0, &["accepted"]);
    within(1000).expect(2, &["cannot write the solution's input"]);
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_a_fork_shares_counts_once_and_other_programs_add_up() {
    let folder = with_trap();
    let fill = "x=$(head -c 30000000 /dev/zero | tr '\\0' x)";
    let memory = |script: &str| {
        let mut command = folder
            .command("test --json --corpus trap.in --time-limit 60 --memory-limit 999 -- sh -c");
        feed(command.arg(format!("{script}; echo Trapped!")), "").json(0)["tests"][0]["memory_bytes"].as_u64().unwrap()
    };
    let alone = memory(fill);
    let forked = memory(&format!("{fill}; for i in 1 2 3 4 5; do (sleep 0.3; :) & done; wait"));
    let apart = format!(
        "{fill}; touch $$.full; until [ $(ls *.full | wc -l) = 5 ]; do sleep 0.1; done; sleep 0.3; :"
    );
    folder.write("apart", apart);
    let apart = memory("for i in 1 2 3 4 5; do sh apart & done; wait");
    assert!(forked < alone * 5 / 4 && apart > 140_000_000, "{alone} {forked} {apart}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gcc and taskset"]
fn a_solution_on_a_busy_machine_passes() {
    let folder = with_trap();
    let burn = "while (clock() < CLOCKS_PER_SEC / 5) {}";
    folder.write(
        "busy.c",
        changed("search.c", &[("/* GLOBALS */", "#include <time.h>"), ("/* BEFORE */", burn)]),
    );
    assert!(
        Command::new("gcc").arg("busy.c").current_dir(folder.path(".")).status().unwrap().success()
    );
    // With twelve rivals its 0.2 s take 2.6, and it may wait for only 1.6.
    let on_one_core = |args: &[&str]| {
        let mut command = Command::new("taskset");
        command.args(["-c", "0"]).args(args).current_dir(folder.path("."));
        command
    };
    let rival = || on_one_core(&["sh", "-c", "while :; do :; done"]).spawn().unwrap();
    let rivals: Vec<_> = (0..12).map(|_| rival()).collect();
    let ran = feed(
        &mut on_one_core(&[DUNGEON, "test", "--corpus=trap.in", "--time-limit=0.3", "a.out"]),
        "",
    );
    for mut rival in rivals {
        rival.kill().unwrap();
        rival.wait().unwrap();
    }
    ran.expect(0, &["accepted"]);
}
