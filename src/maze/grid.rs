use std::fmt;
use std::sync::Arc;

use super::Cell;

pub const MAX_CELLS: usize = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub fn cells(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    pub fn contains(self, cell: Cell) -> bool {
        (0..self.rows as i32).contains(&cell.row) && (0..self.cols as i32).contains(&cell.col)
    }

    /// The place of a cell of the maze among all its cells, row after row.
    pub fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.cols + cell.col as usize
    }

    pub fn last_cell(self) -> Cell {
        Cell::new(self.rows as i32 - 1, self.cols as i32 - 1)
    }

    /// The cells of the outer ring, row by row.
    pub fn edge(self) -> impl Iterator<Item = Cell> {
        let last = self.last_cell();
        (0..=last.row).flat_map(move |row| {
            let gap = if row == 0 || row == last.row { 1 } else { last.col.max(1) };
            (0..=last.col).step_by(gap as usize).map(move |col| Cell::new(row, col))
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.rows, self.cols)
    }
}

/// Which cells are walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    walls: Vec<bool>,
}

impl Grid {
    /// `walls` holds the rows one after another.
    pub fn new(size: Size, walls: Vec<bool>) -> Self {
        debug_assert_eq!(walls.len(), size.cells());
        Self { size, walls }
    }

    pub fn filled(size: Size, wall: bool) -> Self {
        Self::new(size, vec![wall; size.cells()])
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rows(&self) -> impl Iterator<Item = &[bool]> {
        self.walls.chunks(self.size.cols)
    }

    /// Each row as `0`s and `1`s, where 1 is a wall.
    pub fn digit_rows(&self) -> impl Iterator<Item = String> {
        self.rows().map(|row| row.iter().map(|&wall| if wall { '1' } else { '0' }).collect())
    }

    /// Cells outside the maze count as walls.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.size.contains(cell) && !self.walls[self.size.index(cell)]
    }

    /// The cell must be inside the maze.
    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        self.walls[self.size.index(cell)] = wall;
    }

    pub fn open_cells(&self) -> usize {
        count_where(&self.walls, |wall| !wall)
    }

    /// Whether walls close all four sides, around at least one cell.
    pub fn is_bordered(&self) -> bool {
        self.size.rows > 2 && self.size.cols > 2 && self.size.edge().all(|cell| !self.is_open(cell))
    }
}

/// Sums that fit in a byte let the compiler count sixteen cells at once.
pub fn count_where<T: Copy>(cells: &[T], holds: impl Fn(T) -> bool) -> usize {
    cells
        .chunks(128)
        .map(|chunk| usize::from(chunk.iter().map(|&cell| u8::from(holds(cell))).sum::<u8>()))
        .sum()
}

/// A grid with an entrance and exits, all of them open cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub grid: Arc<Grid>,
    pub entrance: Cell,
    exits: Arc<[Cell]>,
}

impl Maze {
    pub fn new(grid: Arc<Grid>, entrance: Cell, mut exits: Vec<Cell>) -> Self {
        exits.sort_unstable();
        exits.dedup();
        Self { grid, entrance, exits: exits.into() }
    }

    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// Sorted by row and column.
    pub fn exits(&self) -> &[Cell] {
        &self.exits
    }

    pub fn is_exit(&self, cell: Cell) -> bool {
        self.exits.binary_search(&cell).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_edge_has_each_outer_cell_once() {
        for (rows, cols, count) in [(1, 1, 1), (1, 4, 4), (4, 1, 4), (2, 2, 4), (3, 5, 12)] {
            assert_eq!(Size { rows, cols }.edge().count(), count);
        }
    }
}
