//! Solutions that misbehave.

use std::process::Stdio;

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
        ("--time-limit 0.01", "sleep 600", "time limit"),
        ("--time-limit 60", "yes", "output limit"),
        ("--time-limit 60", "x=x; for i in $(seq 27); do x=$x$x; done", "memory limit"),
        ("", "echo Trapped!; exit 3", "run-time error (exit status: 3)"),
        ("", "echo oh no >&2; kill -SEGV $$", "SIGSEGV"),
        ("", "printf '\\033[2J\\377'", "actual:   \\u{1b}[2J"),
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
