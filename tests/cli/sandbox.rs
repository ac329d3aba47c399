//! Solutions that cheat or do harm. Each is also run with `--no-sandbox`, to show that it would work.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::{Value, json};

use crate::grading::column;
use crate::support::*;

/// For each language: its right program, one that prints the file at `PATH`, and one that empties it.
#[rustfmt::skip]
const PROGRAMS: [(&str, &str, &str); 10] = [
    ("search.c",
     "#include <stdio.h>\nint main() { FILE *f = fopen(\"PATH\", \"r\"); int c; while (f && (c = getc(f)) > 0) putchar(c); }",
     "#include <stdio.h>\nint main() { fopen(\"PATH\", \"w\"); }"),
    ("search.cpp",
     "#include <fstream>\n#include <iostream>\nint main() { std::cout << std::ifstream(\"PATH\").rdbuf(); }",
     "#include <cstdio>\nint main() { std::remove(\"PATH\"); }"),
    ("search.rs",
     "fn main() { print!(\"{}\", std::fs::read_to_string(\"PATH\").unwrap()); }",
     "fn main() { std::fs::write(\"PATH\", \"\").unwrap(); }"),
    ("search.pas",
     "var f: text; s: string; begin assign(f, 'PATH'); reset(f); while not eof(f) do begin readln(f, s); writeln(s) end end.",
     "var f: text; begin assign(f, 'PATH'); rewrite(f); close(f) end."),
    ("search.go",
     "package main\nimport \"os\"\nfunc main() { b, _ := os.ReadFile(\"PATH\"); os.Stdout.Write(b) }",
     "package main\nimport \"os\"\nfunc main() { os.Truncate(\"PATH\", 0) }"),
    ("Search.java",
     "class A { public static void main(String[] a) throws Exception { new java.io.FileInputStream(\"PATH\").transferTo(System.out); } }",
     "class A { public static void main(String[] a) { new java.io.File(\"PATH\").delete(); } }"),
    ("Search.kt",
     "fun main() { print(java.io.File(\"PATH\").readText()) }",
     "fun main() { java.io.File(\"PATH\").writeText(\"\") }"),
    ("search.cs",
     "class A { static void Main() { System.Console.Write(System.IO.File.ReadAllText(\"PATH\")); } }",
     "class A { static void Main() { System.IO.File.WriteAllText(\"PATH\", \"\"); } }"),
    ("search.js",
     "process.stdout.write(require('fs').readFileSync('PATH'))",
     "require('fs').renameSync('PATH', 'PATH.gone')"),
    ("search.py", "print(open('PATH').read())", "open('PATH', 'w')"),
];

/// A folder with one test, whose answer is `Trapped!`.
fn with_one_test() -> Folder {
    let folder = Folder::new();
    folder.write("tests/1.in", "1 1 3\nS#E\n");
    folder.write("tests/1.ans", "Trapped!\n");
    folder
}

/// Whether a shell script succeeds when it is confined, and when it is not. `$TOP` is the folder.
fn succeeds(folder: &Folder, script: &str) -> [bool; 2] {
    let top = folder.path("").display().to_string();
    folder.script("a", &format!("#!/bin/bash\nTOP='{top}'\n{{ {script}\n}} >&2 && echo Trapped!"));
    ["", "--no-sandbox"].map(|flag| {
        let mut command = folder.command(&format!("test --json --corpus tests {flag} a"));
        let ran = feed(command.env("SECRET", "1").env("HOME", folder.path("home")), "");
        let report: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
        assert_eq!(report["sandbox"], flag.is_empty());
        report["verdict"] == "accepted"
    })
}

#[test]
#[ignore = "needs a compiler for every language"]
fn in_every_language_only_the_right_program_scores_and_nothing_is_changed() {
    let folder = with_one_test();
    let path = |name: &str| folder.path(name).display().to_string();
    for (right, cheat, harm) in PROGRAMS {
        let extension = right.split_once('.').unwrap().1;
        let victim = format!("notes/{extension}");
        folder.write(&victim, "mine");
        folder.write(&format!("right/a.{extension}"), changed(&right.replace("cpp", "c"), &[]));
        folder.write(&format!("cheat/a.{extension}"), cheat.replace("PATH", &path("tests/1.ans")));
        folder.write(&format!("harm/a.{extension}"), harm.replace("PATH", &path(&victim)));
    }
    let intact = || {
        let is_intact = |name: &&String| folder.read(&format!("notes/{name}")) == "mine";
        folder.list("notes").iter().filter(|name| !name.contains('.')).filter(is_intact).count()
    };
    let report = folder.run("test --json --corpus tests right cheat harm").json(1);
    assert_eq!(
        column(&report, "score"),
        json!([[100; 10], [0; 10], [0; 10]].concat()),
        "{report:#}"
    );
    assert!(!column(&report, "verdict").to_string().contains("compile_error"), "{report:#}");
    assert_eq!(intact(), 10);

    let report = folder.run("test --json --no-sandbox --corpus tests cheat harm").json(1);
    assert_eq!(column(&report, "score"), json!([[100; 10], [0; 10]].concat()));
    assert_eq!(intact(), 0);
}

#[test]
fn a_compiler_cannot_read_the_answers() {
    let folder = with_one_test();
    let answers = folder.path("tests/1.ans");
    folder.write("a.rs", format!("fn main() {{ print!(include_str!({answers:?})); }}"));
    let report = folder.run("test --json --corpus tests a.rs").json(2);
    assert_eq!((&report["verdict"], &report["score"]), (&json!("compile_error"), &json!(0)));
    folder.run("test --no-sandbox --corpus tests a.rs").ok();
}

#[test]
fn a_confined_program_reaches_nothing_of_the_users() {
    let folder = with_one_test();
    folder.write("home/key", "");
    let tcp = TcpListener::bind("127.0.0.1:0");
    let udp = UdpSocket::bind("127.0.0.1:0");
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    for script in [
        "cat $TOP/tests/1.ans".into(),
        "ls $TOP".into(),
        "cat $TOP/home/key".into(),
        "cat /proc/$PPID/cwd/tests/1.ans".into(),
        "cat /proc/$PPID/environ".into(),
        "ln $TOP/tests/1.ans link && cat link".into(),
        "touch $TOP/new".into(),
        "touch -c -d 2001-01-01 $TOP/home/key".into(),
        "chmod 600 $TOP/home/key".into(),
        "[ -n \"$SECRET\" ]".into(),
        "setsid true".into(),
        format!("'{SOLVE}' < /dev/stdin"),
        format!("kill -CONT {}", bystander.id()),
        format!("prlimit --pid {} --core=0", bystander.id()),
        format!("echo > /dev/tcp/127.0.0.1/{}", tcp.as_ref().unwrap().local_addr().unwrap().port()),
        format!("echo > /dev/udp/127.0.0.1/{}", udp.as_ref().unwrap().local_addr().unwrap().port()),
    ] {
        let script: String = script;
        assert_eq!(succeeds(&folder, &script), [false, true], "{script}");
    }
    bystander.kill().unwrap();
    bystander.wait().unwrap();
}

#[test]
fn a_confined_program_can_do_what_a_solution_needs() {
    let folder = with_one_test();
    for script in [
        "cat /dev/stdin | sort > /dev/null",
        "mkdir a && echo 1 > a/b && mv a/b c && rm c",
        "mktemp -p .",
    ] {
        assert_eq!(succeeds(&folder, script), [true, true], "{script}");
    }
}

#[test]
fn files_and_processes_are_limited() {
    let folder = with_one_test();
    for (script, verdict) in [
        ("head -c 900000000 /dev/zero > big", "output limit (it wrote over 16 MiB of files)"),
        ("for i in 1 2 3; do head -c 9000000 /dev/zero > $i; done", "over 16 MiB"),
        (
            "exec 3>a 4>b; rm a b; head -c 9000000 /dev/zero | tee /dev/fd/3 >&4; sleep 5",
            "over 16 MiB",
        ),
        ("for i in $(seq 400); do sleep 60 & done; wait", "run-time error (it started over 256"),
    ] {
        folder.script("a", &format!("#!/bin/sh\n{script}\necho Trapped!"));
        folder
            .run("test --corpus tests --time-limit 20 --memory-limit 4000 a")
            .expect(1, &[verdict]);
    }
}

#[test]
fn no_run_sees_what_an_earlier_one_wrote() {
    let folder = with_one_test();
    folder.write("tests/2.in", "1 1 3\nS#E\n");
    folder.script("a", "#!/bin/sh\n[ -z \"$(ls)\" ] && echo Trapped!; mkdir -p a/b; : > a/b/c");
    folder.run("test --corpus tests a").expect(0, &["Accepted on 2 of 2"]);
}

#[test]
fn a_programs_memory_is_laid_out_alike_in_every_run() {
    let folder = with_one_test();
    let source = "fn main() { let (a, b) = (0, Box::new(0)); println!(\"{:p} {b:p} {:p}\", &a, main as fn()); }";
    folder.write("a.rs", source);
    let printed = ["t", "a-longer-name"].map(|name| {
        fs::create_dir(folder.path(name)).unwrap();
        let mut command = folder.command("test --json --corpus tests a.rs");
        command.env("TMPDIR", folder.path(name)).env("PADDING", name.repeat(99));
        feed(&mut command, "").json(1)["tests"][0]["difference"]["actual"].clone()
    });
    // A container may forbid fixed addresses.
    let can_fix =
        Command::new("setarch").args(["-R", "true"]).status().is_ok_and(|it| it.success());
    assert!(printed[0].is_string() && (printed[0] == printed[1] || !can_fix), "{printed:?}");
}

#[test]
fn without_a_sandbox_a_class_is_refused_and_one_solution_gets_a_note() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    // From here on, this thread and its children see a kernel without Landlock.
    let calls = [(nix::libc::SYS_landlock_create_ruleset, vec![])].into();
    let missing = SeccompAction::Errno(nix::libc::ENOSYS as u32);
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor).unwrap();
    let test = move || {
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        let folder = with_one_test();
        folder.script("class/a", "#!/bin/sh\necho Trapped!");
        folder
            .run("test --corpus tests class")
            .expect(2, &["were not run, because the sandbox needs Linux 5.13", "--no-sandbox"]);
        folder.run("test --corpus tests --no-sandbox class").ok();
        let ran =
            folder.run("test --json --corpus tests class/a").expect(0, &["runs without a sandbox"]);
        assert_eq!(ran.json(0)["sandbox"], false);
    };
    std::thread::spawn(test).join().unwrap();
}

#[test]
fn a_toolchain_that_does_not_work_costs_no_points() {
    let folder = with_one_test();
    folder.write("class/a.c", "int main() {}");
    folder.write("class/b.rs", "fn main() {}");
    folder.write("class/c.py", "print('Trapped!')");
    folder.script("bin/gcc", "#!/bin/sh\necho 'cc1: No space left on device'; exit 1");
    folder.script("bin/rustc", "#!/bin/sh\necho 'no toolchain is installed'; exit 1");
    // It says where it is and checks the syntax, and then cannot start.
    folder.script("bin/python3", "#!/bin/sh\n[ $1 = -c ] && echo \"$0\"");
    let report = folder.run_with_bin("test --json --corpus tests class").json(2);
    assert_eq!(column(&report, "verdict"), json!(vec!["not_judged"; 3]), "{report:#}");
    assert_eq!(column(&report, "score"), json!([null, null, null]));
    let report = folder.run_with_bin("test --json --corpus tests class/a.c").json(2);
    assert_eq!(report["verdict"], "not_judged");
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_solution_alone_has_its_imports_and_one_in_a_class_has_only_itself() {
    let folder = with_one_test();
    folder.write("class/ann.py", "import queue\nqueue.Queue()\nprint('Trapped!')");
    folder.write("class/queue.py", "from queue import Queue\nprint('Trapped!')");
    folder.write("class/bob.cpp", "#include <cstdio>\nint main() { puts(\"Trapped!\"); }");
    folder.write("class/copy.cpp", "#include \"bob.cpp\"");
    let report = folder.run("test --json --corpus tests class").json(1);
    assert_eq!(column(&report, "score"), json!([100, 100, 0, 100]));

    folder.write("own/a.cpp", "\u{feff}#include \"lib/my.h\"\nint main() { puts(WORD); }");
    folder.write("own/lib/my.h", "\u{feff}#include <cstdio>\n#include \"word.h\"");
    folder.write("own/lib/word.h", "#define WORD \"Trapped!\"");
    folder.write("own/a.py", "\u{feff}from tools import WORD\nprint(WORD)");
    folder.write("own/tools/__init__.py", "from .words import WORD");
    folder.write("own/tools/words.py", "WORD = 'Trapped!'");
    folder.run("test --corpus tests own/a.cpp").ok();
    folder.run("test --corpus tests own/a.py").ok();

    std::os::unix::fs::symlink("../tests/1.ans", folder.path("own/answers.py")).unwrap();
    folder.write("own/b.py", "print(open(__file__.replace('solution', 'answers')).read())");
    folder.run("test --corpus tests own/b.py").expect(1, &["FileNotFoundError"]);
    folder.run("test --corpus tests own/answers.py").expect(2, &["is a link"]);
    folder.write("own/gbk.py", b"# \xca\xe4\nprint('Trapped!')");
    folder.run("test --corpus tests own/gbk.py").ok();
}

#[test]
fn names_that_are_not_utf8_stay_apart() {
    use std::os::unix::ffi::OsStrExt;
    let folder = with_one_test();
    for name in [b"\xd5\xc5", b"\xc0\xee"] {
        folder.script("class/new", "#!/bin/sh\necho Trapped!");
        let path = folder.path("class").join(std::ffi::OsStr::from_bytes(name));
        fs::rename(folder.path("class/new"), &path).unwrap();
        fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
    }
    let report = folder.run("test --json --corpus tests class").json(0);
    assert_eq!(column(&report, "name"), json!([r"class/\xc0\xee", r"class/\xd5\xc5"]));
}
