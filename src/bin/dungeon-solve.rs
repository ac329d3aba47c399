//! Answers stdin on stdout, as a judge submission does.

fn main() -> std::process::ExitCode {
    dungeon_smith::cli::dungeon_solve()
}
