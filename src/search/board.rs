//! The maze as a search works on it: one byte a cell, for the wall and the marks.
//!
//! A margin of walls surrounds the rows, as the textbooks' border does. A move is then one addition,
//! and needs no test for the edge.

use std::num::NonZeroU32;

use super::{Finding, Reason};
use crate::maze::{Cell, Maze, Move};

const WALL: u8 = 1;
const OUTSIDE: u8 = 2;
const EXIT: u8 = 4;
const MARKED: u8 = 8;
/// Stays when the mark is taken away.
const REACHED: u8 = 16;
/// Every move from the cell has been tried.
const FINISHED: u8 = 32;

/// The index of a cell's byte.
pub(super) type Place = usize;

/// What each move adds to a place. Any byte is a valid index, so none needs a bounds check.
type Offsets = [isize; 256];

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    stride: NonZeroU32,
    /// The place of cell (0,0).
    corner: Place,
}

impl Layout {
    fn place(self, cell: Cell) -> Place {
        self.corner + cell.row as usize * self.stride.get() as usize + cell.col as usize
    }

    #[inline(always)]
    pub(super) fn cell(self, place: Place) -> Cell {
        let offset = place.wrapping_sub(self.corner) as u32;
        Cell::new((offset / self.stride) as i32, (offset % self.stride) as i32)
    }
}

/// What a search has done with an open cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Never,
    /// Reached, with moves still to try.
    Pending,
    Finished,
    /// A dead end that lost its mark.
    Unmarked,
}

#[derive(Clone, Debug)]
pub struct Board {
    bytes: Vec<u8>,
    offsets: Box<Offsets>,
    move_count: u8,
    layout: Layout,
    entrance: Place,
}

impl Board {
    pub(super) fn new(maze: &Maze, moves: &[Move]) -> Self {
        let size = maze.size();
        // A move longer than the maze lands outside it anyway, so it needs no wider margin.
        let shorten = |by: i8, side: usize| isize::from(by).clamp(-(side as isize), side as isize);
        let moves =
            moves.iter().map(|by| (shorten(by.down, size.rows), shorten(by.right, size.cols)));
        let margin_rows = moves.clone().map(|(down, _)| down.unsigned_abs()).max().unwrap_or(0);
        let margin_cols = moves.clone().map(|(_, right)| right.unsigned_abs()).max().unwrap_or(0);
        let stride = size.cols + margin_cols;
        let corner = margin_rows * stride + margin_cols;

        let mut bytes = Vec::with_capacity(2 * corner + size.rows * stride);
        bytes.resize(corner, WALL | OUTSIDE);
        for row in maze.grid.rows() {
            bytes.extend(row.iter().map(|&wall| if wall { WALL } else { 0 }));
            bytes.resize(bytes.len() + margin_cols, WALL | OUTSIDE);
        }
        bytes.resize(bytes.len() + corner, WALL | OUTSIDE);

        let move_count = moves.len() as u8;
        let mut offsets = Box::new([0; 256]);
        for (offset, (down, right)) in offsets.iter_mut().zip(moves) {
            *offset = down * stride as isize + right;
        }
        let layout =
            Layout { stride: NonZeroU32::new(stride as u32).unwrap_or(NonZeroU32::MIN), corner };
        for &exit in maze.exits() {
            bytes[layout.place(exit)] |= EXIT;
        }
        Self { bytes, offsets, move_count, layout, entrance: layout.place(maze.entrance) }
    }

    pub(super) fn layout(&self) -> Layout {
        self.layout
    }

    pub(super) fn marks(&mut self) -> Marks<'_> {
        Marks {
            bytes: &mut self.bytes,
            offsets: &self.offsets,
            move_count: self.move_count,
            entrance: self.entrance,
        }
    }

    /// The cell must be inside the maze.
    pub fn visit(&self, cell: Cell) -> Visit {
        match self.bytes[self.layout.place(cell)] {
            byte if byte & REACHED == 0 => Visit::Never,
            byte if byte & FINISHED == 0 => Visit::Pending,
            byte if byte & MARKED == 0 => Visit::Unmarked,
            _ => Visit::Finished,
        }
    }

    /// How many cells the search came to, the entrance included.
    pub fn cells_reached(&self) -> usize {
        // Sums that fit in a byte let the compiler count sixteen cells at once.
        let count = |chunk: &[u8]| {
            usize::from(chunk.iter().map(|byte| u8::from(byte & REACHED != 0)).sum::<u8>())
        };
        self.bytes.chunks(128).map(count).sum::<usize>() + usize::from(!self.entrance_was_marked())
    }

    pub(super) fn entrance_was_marked(&self) -> bool {
        self.bytes[self.entrance] & REACHED != 0
    }
}

/// The board as a loop holds it. Being only borrowed, its parts can stay in registers.
pub(super) struct Marks<'a> {
    bytes: &'a mut [u8],
    offsets: &'a Offsets,
    move_count: u8,
    pub entrance: Place,
}

impl Marks<'_> {
    #[inline(always)]
    pub fn move_count(&self) -> u8 {
        self.move_count
    }

    #[inline(always)]
    pub fn neighbour(&self, place: Place, via: u8) -> Place {
        place.wrapping_add_signed(self.offsets[usize::from(via)])
    }

    /// The place from which the move `via` leads to this one.
    #[inline(always)]
    pub fn before(&self, place: Place, via: u8) -> Place {
        place.wrapping_add_signed(-self.offsets[usize::from(via)])
    }

    #[inline(always)]
    pub fn is_exit(&self, place: Place) -> bool {
        self.bytes[place] & EXIT != 0
    }

    #[inline(always)]
    pub fn is_marked(&self, place: Place) -> bool {
        self.bytes[place] & MARKED != 0
    }

    #[inline(always)]
    pub fn is_open_and_unmarked(&self, place: Place) -> bool {
        self.bytes[place] & (WALL | MARKED) == 0
    }

    #[inline(always)]
    pub fn finding(&self, place: Place) -> Finding {
        match self.bytes[place] {
            byte if byte & OUTSIDE != 0 => Finding::Outside,
            byte if byte & WALL != 0 => Finding::Wall,
            byte if byte & MARKED != 0 => Finding::Marked,
            byte if byte & EXIT != 0 => Finding::Exit,
            _ => Finding::Open,
        }
    }

    /// Why a neighbour is pushed.
    #[inline(always)]
    pub fn arrival(&self, place: Place, via: u8) -> Reason {
        if self.is_exit(place) {
            Reason::Exit { via }
        } else if place == self.entrance {
            Reason::EntranceAgain { via }
        } else {
            Reason::Open { via }
        }
    }

    #[inline(always)]
    pub fn mark(&mut self, place: Place) {
        self.bytes[place] = self.bytes[place] & !FINISHED | MARKED | REACHED;
    }

    #[inline(always)]
    pub fn unmark(&mut self, place: Place) {
        self.bytes[place] &= !MARKED;
    }

    /// Only for the picture: the search never reads this.
    #[inline(always)]
    pub fn note_reached(&mut self, place: Place) {
        self.bytes[place] |= REACHED;
    }

    /// Only for the picture: the search never reads this.
    #[inline(always)]
    pub fn note_finished(&mut self, place: Place) {
        self.bytes[place] |= FINISHED;
    }
}
