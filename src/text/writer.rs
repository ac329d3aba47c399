//! The judge format, eight cells per table look-up.

use std::io::{self, Write};
use std::{fmt, str};

use crate::dungeon::Dungeon;

const END: &str = "0 0 0\n";
const FLUSH_AT: usize = 64 << 10;

/// The text of each pattern of eight cells.
static EIGHT_CELLS: [[u8; 8]; 256] = {
    let mut table = [[b'#'; 8]; 256];
    let mut at = 0;
    while at < 256 * 8 {
        if (at / 8) >> (at % 8) & 1 == 1 {
            table[at / 8][at % 8] = b'.';
        }
        at += 1;
    }
    table
};

/// Streams dungeons in judge format. The file is complete only after [`Writer::finish`].
pub struct Writer<W> {
    output: W,
    /// The text is `buffer[..length]`. The rest is kept so that it need not be zeroed again.
    buffer: Vec<u8>,
    length: usize,
}

impl<W: Write> Writer<W> {
    /// Writes to `output`, which needs no buffering.
    pub fn new(output: W) -> Self {
        Self { output, buffer: Vec::new(), length: 0 }
    }

    /// Adds a dungeon.
    ///
    /// # Errors
    /// If the output fails.
    pub fn write(&mut self, dungeon: &Dungeon) -> io::Result<()> {
        self.length = render(dungeon, &mut self.buffer, self.length);
        if self.length >= FLUSH_AT { self.drain() } else { Ok(()) }
    }

    /// Writes `0 0 0`, flushes, and gives the output back.
    ///
    /// # Errors
    /// If the output fails.
    pub fn finish(mut self) -> io::Result<W> {
        self.drain()?;
        self.output.write_all(END.as_bytes())?;
        self.output.flush()?;
        Ok(self.output)
    }

    /// Passes on the dungeons so far, without ending the file.
    pub(crate) fn drain(&mut self) -> io::Result<()> {
        self.output.write_all(&self.buffer[..std::mem::take(&mut self.length)])
    }
}

/// A complete file in judge format.
pub fn to_text(dungeons: &[Dungeon]) -> String {
    let mut buffer = Vec::new();
    let length = dungeons.iter().fold(0, |at, dungeon| render(dungeon, &mut buffer, at));
    [ascii(&buffer[..length]), END].concat()
}

impl fmt::Display for Dungeon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut buffer = Vec::new();
        let length = render(self, &mut buffer, 0);
        f.write_str(ascii(&buffer[..length]))
    }
}

fn ascii(text: &[u8]) -> &str {
    str::from_utf8(text).expect("the format is ASCII")
}

/// Writes at `at`, growing the buffer if need be, and returns where the text ends.
fn render(dungeon: &Dungeon, buffer: &mut Vec<u8>, mut at: usize) -> usize {
    let [levels, rows, columns] = dungeon.size().sides();
    let level_bytes = rows * (columns + 1) + 1;
    // Every row is written 32 cells wide, and the next overwrites the excess.
    let needed = at + "30 30 30\n".len() + levels * level_bytes + 32;
    buffer.resize(buffer.len().max(needed), 0);
    let buffer = buffer.as_mut_slice();

    for (side, end) in [levels, rows, columns].into_iter().zip(*b"  \n") {
        buffer[at] = b'0' + (side / 10) as u8;
        at += usize::from(side >= 10);
        buffer[at..at + 2].copy_from_slice(&[b'0' + (side % 10) as u8, end]);
        at += 2;
    }
    let body = at;
    for level in dungeon.rows().chunks_exact(rows) {
        for row in level {
            let line = &mut buffer[at..at + 32];
            for (text, cells) in line.chunks_exact_mut(8).zip(row.to_le_bytes()) {
                text.copy_from_slice(&EIGHT_CELLS[usize::from(cells)]);
            }
            line[columns % 32] = b'\n';
            at += columns + 1;
        }
        buffer[at] = b'\n';
        at += 1;
    }
    for ([level, row, column], symbol) in [(dungeon.start(), b'S'), (dungeon.exit(), b'E')] {
        buffer[body + level * level_bytes + row * (columns + 1) + column] = symbol;
    }
    at
}
