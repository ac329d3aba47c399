//! An input or output that passes bytes on in pieces, as a pipe may.

use std::fmt;
use std::io::{self, ErrorKind, Read, Write};

#[derive(Clone, Copy)]
pub(super) struct Pieces {
    /// The length of the first piece, and of each later one. No call passes more than one.
    pub(super) first: usize,
    pub(super) later: usize,
    /// Whether a signal interrupts every other call.
    pub(super) interrupted: bool,
}

impl Pieces {
    pub(super) const WHOLE: Self = Self::of(usize::MAX);

    pub(super) const fn of(most: usize) -> Self {
        Self { first: most, later: most, interrupted: false }
    }

    pub(super) fn pipe<T>(self, inner: T) -> Pipe<T> {
        Pipe { inner, pieces: self, left_in_piece: self.first, was_interrupted: false }
    }
}

impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.first, self.later) {
            (usize::MAX, _) => write!(f, "in one piece")?,
            (first, usize::MAX) => write!(f, "cut after {first} bytes")?,
            (first, later) => write!(f, "cut after {first} bytes and then every {later}")?,
        }
        f.write_str(if self.interrupted { " with interruptions" } else { "" })
    }
}

pub(super) struct Pipe<T> {
    pub(super) inner: T,
    pieces: Pieces,
    left_in_piece: usize,
    was_interrupted: bool,
}

impl<T> Pipe<T> {
    /// Calls `pass` with the most bytes that it may pass, and notes how many it did.
    fn call(&mut self, pass: impl FnOnce(&mut T, usize) -> io::Result<usize>) -> io::Result<usize> {
        self.was_interrupted = self.pieces.interrupted && !self.was_interrupted;
        if self.was_interrupted {
            return Err(ErrorKind::Interrupted.into());
        }
        if self.left_in_piece == 0 {
            self.left_in_piece = self.pieces.later;
        }
        let count = pass(&mut self.inner, self.left_in_piece)?;
        self.left_in_piece -= count;
        Ok(count)
    }
}

impl<T: Read> Read for Pipe<T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let room = buffer.len();
        self.call(|inner, most| inner.read(&mut buffer[..most.min(room)]))
    }
}

impl<T: Write> Write for Pipe<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.call(|inner, most| inner.write(&bytes[..most.min(bytes.len())]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}

/// An input that fails, as a disk may.
pub(super) struct FailingReader;

impl Read for FailingReader {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(ErrorKind::Other.into())
    }
}
