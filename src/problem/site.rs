//! Puts the rows, the toggles, the entrance and the exits together into a maze.

use std::sync::Arc;

use super::error::Cause;
use super::{Declarations, End, Layout, ProblemError, ProblemWarning};
use crate::maze::{Cell, Grid, Maze, Origin};
use crate::notation::{Classified, Legend, Marker};
use crate::source::{Explain, Fault, Span, Spanned, excerpt};
use crate::syntax::Place;

/// A maze, and what was assumed to get it.
#[derive(Clone, Debug)]
pub struct Site {
    pub maze: Maze,
    pub origin: Origin,
    /// Empty if the maze was not written with walls.
    pub wall_symbols: Vec<char>,
    pub entrance_from: Provenance,
    pub exit_from: Provenance,
    pub is_bordered: bool,
    pub seed: Option<u64>,
    pub warning: Option<Spanned<ProblemWarning>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provenance {
    Declared,
    Symbol(char),
    Border,
    Corner,
}

/// The entrance or the exits, each with its place if a statement gave it.
struct Ends {
    cells: Vec<Cell>,
    places: Vec<Span>,
    from: Provenance,
}

impl Declarations {
    /// `statement` is blamed if there is no maze.
    pub fn site(&self, statement: &Span) -> Result<Site, Fault> {
        let layout =
            self.layout.as_ref().ok_or_else(|| ProblemError::NoMaze.at(statement.clone()))?;
        let Classified { mut grid, wall_symbols, is_binary, entrances, exits } =
            self.classify(&layout.value)?;
        let place_of = |cell| match &layout.value {
            Layout::Written(sheet) => sheet.place_of(cell),
            _ => layout.span.clone(),
        };
        let size = grid.size();
        let is_bordered = grid.is_bordered();
        let may_be_inverted = is_binary && self.walls.is_none();
        let has_open_ring = may_be_inverted && size.edge().all(|cell| grid.is_open(cell));

        for toggle in &self.toggles {
            let cell = self.origin.read(toggle.value);
            if !size.contains(cell) {
                return Err(ProblemError::outside(toggle.value, size, self.origin)
                    .at(toggle.span.clone())
                    .into());
            }
            grid.set_wall(cell, grid.is_open(cell));
        }

        let inset = i32::from(is_bordered);
        let last = size.last_cell();
        let entrance = self.ends(End::Entrance, entrances, Cell::new(inset, inset))?;
        let mut exit =
            self.ends(End::Exit, exits, Cell::new(last.row - inset, last.col - inset))?;
        if let Some(Place::Border(place)) = &self.exit {
            exit.cells = size
                .edge()
                .filter(|&cell| grid.is_open(cell) && cell != entrance.cells[0])
                .collect();
            if exit.cells.is_empty() {
                return Err(ProblemError::ClosedBorder.at(place.clone()).into());
            }
        }

        for (end, ends) in [(End::Entrance, &entrance), (End::Exit, &exit)] {
            let Some(index) = ends.cells.iter().position(|&cell| !grid.is_open(cell)) else {
                continue;
            };
            let cell = ends.cells[index];
            let causes = self.causes(&grid, cell, ends.from, [&entrance, &exit], may_be_inverted);
            let error = ProblemError::BadEnd {
                end,
                cell: self.origin.show(cell),
                from: ends.from,
                size,
                origin: self.origin,
                causes,
            };
            return Err(error
                .at(ends.places.get(index).cloned().unwrap_or_else(|| place_of(cell)))
                .into());
        }

        Ok(Site {
            maze: Maze::new(Arc::new(grid), entrance.cells[0], exit.cells),
            origin: self.origin,
            wall_symbols,
            entrance_from: entrance.from,
            exit_from: exit.from,
            is_bordered,
            seed: if let Layout::Generated(_, seed) = layout.value { seed } else { None },
            warning: has_open_ring.then(|| ProblemWarning::OpenRing.at(place_of(Cell::new(0, 0)))),
        })
    }

    fn classify(&self, layout: &Layout) -> Result<Classified, Fault> {
        let symbols = |place: &Option<Place>| match place {
            Some(Place::Symbols(symbols)) => Some(symbols.value.clone()),
            _ => None,
        };
        let legend = Legend {
            walls: self.walls.clone(),
            entrance: symbols(&self.entrance),
            exit: symbols(&self.exit),
        };
        Ok(match layout {
            Layout::Written(sheet) => sheet.classify(&legend)?,
            Layout::Generated(grid, _) => Classified {
                grid: Grid::clone(grid),
                wall_symbols: Vec::new(),
                is_binary: false,
                entrances: None,
                exits: None,
            },
        })
    }

    fn ends(&self, end: End, marker: Option<Marker>, corner: Cell) -> Result<Ends, Fault> {
        let declared = if end == End::Entrance { &self.entrance } else { &self.exit };
        let unplaced = |cells, from| Ends { cells, places: Vec::new(), from };
        Ok(match (declared, marker) {
            (Some(Place::Cells(cells)), _) => Ends {
                cells: cells.iter().map(|cell| self.origin.read(cell.value)).collect(),
                places: cells.iter().map(|cell| cell.span.clone()).collect(),
                from: Provenance::Declared,
            },
            (Some(Place::Border(_)), _) => unplaced(Vec::new(), Provenance::Border),
            (_, Some(Marker { cells, place, .. })) if end == End::Entrance && cells.len() > 1 => {
                let [first, second] = [cells[0], cells[1]].map(|cell| self.origin.show(cell));
                return Err(ProblemError::TwoEntrances(first, second).at(place).into());
            }
            (_, Some(marker)) => unplaced(marker.cells, Provenance::Symbol(marker.symbol)),
            (Some(Place::Symbols(symbols)), None) => {
                return Err(ProblemError::SymbolNotFound(end, excerpt(&symbols.value))
                    .at(symbols.span.clone())
                    .into());
            }
            (None, None) => unplaced(vec![corner], Provenance::Corner),
        })
    }

    /// The usual mistakes that would explain why this cell is not open, the likeliest first.
    fn causes(
        &self,
        grid: &Grid,
        cell: Cell,
        from: Provenance,
        both: [&Ends; 2],
        may_be_inverted: bool,
    ) -> Vec<Cause> {
        let is_wall = |cell| grid.size().contains(cell) && !grid.is_open(cell);
        let mends = |cause, cell: Cell, from| match (cause, from) {
            (Cause::Inverted, _) => may_be_inverted && is_wall(cell),
            (Cause::Origin, Provenance::Declared) => {
                grid.is_open(self.origin.other().read(self.origin.show(cell)))
            }
            (Cause::Swapped, Provenance::Declared) => grid.is_open(cell.swapped()),
            _ => grid.is_open(cell),
        };
        let mends_all = |cause| {
            both.iter().all(|ends| ends.cells.iter().all(|&cell| mends(cause, cell, ends.from)))
        };
        let mut causes = vec![Cause::Origin, Cause::Inverted, Cause::Swapped];
        causes.retain(|&cause| mends(cause, cell, from));
        if causes.iter().any(|&cause| mends_all(cause)) {
            causes.retain(|&cause| mends_all(cause));
        } else {
            causes.retain(|&cause| cause != Cause::Inverted);
        }
        causes
    }
}
