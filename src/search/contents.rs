//! What the stack or the queue holds, kept up to date from the operations.

use std::collections::VecDeque;

use super::{Element, Flow, Kind, Method, Observer, Operation, Search};
use crate::maze::{Cell, MoveSet};

#[derive(Clone, Debug)]
pub enum Contents {
    /// The cursor of each element but the top one names the move to the element above it. So one byte
    /// an element is enough, as in the search itself.
    Path {
        moves: MoveSet,
        cursors: Vec<u8>,
        bottom: Cell,
        top: Cell,
    },
    Waiting {
        cells: VecDeque<Cell>,
        is_queue: bool,
    },
}

impl Contents {
    pub fn new(search: &Search) -> Self {
        let entrance = search.maze.entrance;
        match search.rules.search {
            Method::Path => Self::Path {
                moves: search.moves.clone(),
                cursors: Vec::new(),
                bottom: entrance,
                top: entrance,
            },
            method => Self::Waiting { cells: VecDeque::new(), is_queue: method == Method::Queue },
        }
    }

    #[inline(always)]
    pub fn apply(&mut self, Operation { kind, element, .. }: Operation) {
        match (self, kind) {
            (Self::Path { cursors, top, .. }, Kind::Push) => {
                cursors.push(element.cursor);
                *top = element.cell;
            }
            (Self::Path { moves, cursors, top, .. }, Kind::Pop) => {
                cursors.pop();
                *top = cursors
                    .last()
                    .map_or(*top, |&below| top.step_back(moves[usize::from(below) - 1]));
            }
            (Self::Waiting { cells, .. }, Kind::Push) => cells.push_back(element.cell),
            (Self::Waiting { cells, is_queue: true }, Kind::Pop) => drop(cells.pop_front()),
            (Self::Waiting { cells, is_queue: false }, Kind::Pop) => drop(cells.pop_back()),
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Path { cursors, .. } => cursors.len(),
            Self::Waiting { cells, .. } => cells.len(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// From a stack's bottom, or a queue's front.
    pub fn elements(&self) -> impl Iterator<Item = Element> {
        self.last(self.len())
    }

    /// The last `count` of [`Self::elements`], found without passing the others.
    pub fn last(&self, count: usize) -> impl Iterator<Item = Element> {
        let start = self.len().saturating_sub(count);
        let mut cell = match self {
            Self::Path { bottom, .. } if start == 0 => *bottom,
            Self::Path { moves, cursors, top, .. } => cursors[start..]
                .iter()
                .rev()
                .skip(1)
                .fold(*top, |above, &cursor| above.step_back(moves[usize::from(cursor) - 1])),
            Self::Waiting { .. } => Cell::new(0, 0),
        };
        (start..self.len()).map(move |index| match self {
            Self::Path { moves, cursors, .. } => {
                if index > start {
                    cell = cell.step(moves[usize::from(cursors[index - 1]) - 1]);
                }
                Element { cell, cursor: cursors[index] }
            }
            Self::Waiting { cells, .. } => Element { cell: cells[index], cursor: 0 },
        })
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.elements().map(|element| element.cell)
    }
}

impl Observer for Contents {
    #[inline(always)]
    fn operation(&mut self, operation: Operation) -> Flow {
        self.apply(operation);
        Ok(())
    }

    #[inline(always)]
    fn edit_top(&mut self, cursor: u8) {
        if let Self::Path { cursors, .. } = self
            && let Some(top) = cursors.last_mut()
        {
            *top = cursor;
        }
    }
}
