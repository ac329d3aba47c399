//! Generates, checks and draws dungeons, and tests solutions on them.

fn main() -> std::process::ExitCode {
    dungeon_smith::cli::dungeon()
}
