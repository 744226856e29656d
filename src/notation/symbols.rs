//! The last stage: which symbols are walls, floor, the entrance and the exits.

use super::cells::{Style, each_cell};
use super::text::{Text, is_blank};
use super::{NotationError, Read, Sheet};
use crate::maze::{Cell, Grid};
use crate::source::{Explain, Span, narrow};

pub(super) fn is_usual_wall(c: char) -> bool {
    matches!(c, '1' | '#' | '@' | '%' | '+' | '*' | 'X' | '█' | '■')
}

/// Apart from the space.
pub(super) fn is_usual_floor(c: char) -> bool {
    matches!(c, '0' | '.' | '-' | '_' | 'O' | '□')
}

fn is_usual_entrance(c: char) -> bool {
    matches!(c, 'S' | 'A' | 'P' | 's')
}

fn is_usual_exit(c: char) -> bool {
    matches!(c, 'E' | 'G' | 'B' | 'T' | 'g')
}

pub(super) fn is_usual_marker(c: char) -> bool {
    is_usual_entrance(c) || is_usual_exit(c)
}

pub(super) fn is_usual_symbol(c: char) -> bool {
    is_usual_wall(c) || is_usual_floor(c) || is_usual_marker(c)
}

/// A stroke that is drawn between two cells.
pub(super) fn is_thin_wall(c: char) -> bool {
    matches!(c, '|' | '─'..='╿')
}

/// Out of bounds, trees and water. The format's `G` and `S` are ground and swamp.
const MOVING_AI_WALLS: &str = "@OTW";

/// The symbols that `walls`, `entrance` and `exit` declare.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    pub walls: Option<String>,
    pub entrance: Option<String>,
    pub exit: Option<String>,
}

/// Cells that a symbol marks.
#[derive(Clone, Debug)]
pub struct Marker {
    pub symbol: char,
    pub cells: Vec<Cell>,
    /// Where the second cell is written, or else the only one.
    pub place: Span,
}

#[derive(Clone, Debug)]
pub struct Classified {
    pub grid: Grid,
    /// The symbols that were read as walls.
    pub wall_symbols: Vec<char>,
    /// Whether the walls and the floor are `1` and `0`, which could be the other way round.
    pub is_binary: bool,
    pub entrances: Option<Marker>,
    pub exits: Option<Marker>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Wall,
    Floor,
    Entrance,
    Exit,
}

/// A legend with its symbols sorted for look-up.
struct Roles {
    walls: Option<Vec<char>>,
    entrance: Option<Vec<char>>,
    exit: Option<Vec<char>>,
    has_markers: bool,
    dot_is_exit: bool,
}

impl Roles {
    fn new(sheet: &Sheet, legend: &Legend) -> Self {
        let sorted = |symbols: Option<&str>| {
            let mut symbols: Vec<char> = symbols?.chars().map(narrow).collect();
            symbols.sort_unstable();
            Some(symbols)
        };
        let rows = || sheet.rows.iter().map(|&row| sheet.text().of(row));
        Self {
            walls: sorted(
                legend.walls.as_deref().or(sheet.is_moving_ai.then_some(MOVING_AI_WALLS)),
            ),
            entrance: sorted(legend.entrance.as_deref()),
            exit: sorted(legend.exit.as_deref()),
            has_markers: !sheet.is_moving_ai,
            dot_is_exit: memchr::memchr(b'P', sheet.text().clean.as_bytes()).is_some()
                && rows().any(|row| row.contains('P'))
                && rows().flat_map(|row| row.matches('.')).take(2).count() == 1,
        }
    }

    fn of(&self, c: char) -> Option<Role> {
        let has = |symbols: &Option<Vec<char>>| {
            symbols.as_ref().is_some_and(|symbols| symbols.binary_search(&c).is_ok())
        };
        let unless_declared = |symbols: &Option<_>, role| {
            if symbols.is_none() && self.has_markers { role } else { Role::Floor }
        };
        Some(match c {
            _ if has(&self.entrance) => Role::Entrance,
            _ if has(&self.exit) => Role::Exit,
            _ if has(&self.walls) => Role::Wall,
            _ if is_usual_entrance(c) => unless_declared(&self.entrance, Role::Entrance),
            _ if is_usual_exit(c) || (c == '.' && self.dot_is_exit) => {
                unless_declared(&self.exit, Role::Exit)
            }
            _ if c.is_control() => return None,
            _ if self.walls.is_some() || is_usual_floor(c) || c == ' ' => Role::Floor,
            _ if is_usual_wall(c) => Role::Wall,
            _ => return None,
        })
    }
}

/// The row so far, and what has been seen on the way.
struct Reader<'a> {
    text: Text<'a>,
    roles: Roles,
    walls: Vec<bool>,
    wall_symbols: Vec<char>,
    floor: Option<char>,
    first_space: Option<&'a str>,
    entrances: Option<Marker>,
    exits: Option<Marker>,
}

impl Sheet {
    pub fn classify(&self, legend: &Legend) -> Read<Classified> {
        let text = self.text();
        let mut reader = Reader {
            text,
            roles: Roles::new(self, legend),
            walls: Vec::with_capacity(self.size.cols),
            wall_symbols: Vec::new(),
            floor: None,
            first_space: None,
            entrances: None,
            exits: None,
        };
        let mut grid = Grid::with_room_for(self.size);
        let pads_with_walls = reader.roles.of(' ') == Some(Role::Wall);
        for (index, &row) in self.rows.iter().enumerate() {
            if self.style != Style::Packed || !reader.add_familiar_row(text.of(row)) {
                each_cell(text.of(row), self.style, |item| {
                    let cell = Cell::new(index as i32, reader.walls.len() as i32);
                    reader.add(item.symbol().unwrap_or(' '), item.written, cell)
                })?;
                reader.walls.resize(self.size.cols, pads_with_walls);
            }
            grid.push_row(&reader.walls);
            reader.walls.clear();
        }
        if let (Some(floor), Some(space), None) =
            (reader.floor, reader.first_space, &reader.roles.walls)
        {
            let walls = reader.wall_symbols.iter().collect();
            return text.error(NotationError::TwoFloors { floor, walls }, space);
        }
        let Reader { wall_symbols, floor, entrances, exits, .. } = reader;
        let is_binary = wall_symbols == ['1'] && matches!(floor, Some('0') | None);
        Ok(Classified { grid, wall_symbols, is_binary, entrances, exits })
    }
}

impl<'a> Reader<'a> {
    /// Takes a packed row whole if it has only the first wall and floor symbols, as most rows do.
    fn add_familiar_row(&mut self, row: &str) -> bool {
        let ascii =
            |symbol: Option<&char>| symbol.filter(|c| c.is_ascii()).map_or(u8::MAX, |&c| c as u8);
        let (wall, floor) = (ascii(self.wall_symbols.first()), ascii(self.floor.as_ref()));
        let is_familiar =
            row.bytes().fold(true, |all, byte| all & ((byte == wall) | (byte == floor)));
        if is_familiar {
            self.walls.extend(row.as_bytes().iter().map(|&byte| byte == wall));
        }
        is_familiar
    }

    fn add(&mut self, symbol: char, written: &'a str, cell: Cell) -> Read<()> {
        let Some(role) = self.roles.of(symbol) else {
            return Err(unknown_symbol(self.text, symbol).at(self.text.place(written)));
        };
        self.walls.push(role == Role::Wall);
        match role {
            Role::Wall if self.wall_symbols.len() < 8 && !self.wall_symbols.contains(&symbol) => {
                self.wall_symbols.push(symbol)
            }
            Role::Floor if symbol == ' ' => self.first_space = self.first_space.or(Some(written)),
            Role::Floor if is_usual_floor(symbol) && !(symbol == '.' && self.roles.dot_is_exit) => {
                self.floor = self.floor.or(Some(symbol))
            }
            Role::Entrance | Role::Exit => {
                let marker = if role == Role::Exit { &mut self.exits } else { &mut self.entrances };
                let marker = marker.get_or_insert_with(|| Marker {
                    symbol,
                    cells: Vec::new(),
                    place: self.text.place(written),
                });
                marker.cells.push(cell);
                if marker.cells.len() == 2 {
                    marker.place = self.text.place(written);
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn unknown_symbol(text: Text<'_>, symbol: char) -> NotationError {
    let mut seen = String::new();
    for c in text
        .clean
        .chars()
        .take(10_000)
        .map(narrow)
        .filter(|&c| !is_blank(c) && !is_usual_marker(c) && !c.is_control())
    {
        if !seen.contains(c) && seen.len() < 60 {
            seen.push(c);
        }
    }
    if symbol.is_control() {
        NotationError::NotText
    } else if seen.contains(is_thin_wall) && !seen.contains('0') {
        NotationError::ThinWalls(seen)
    } else {
        NotationError::UnknownSymbol {
            symbol,
            walls: seen.chars().filter(|&c| is_usual_wall(c)).collect(),
        }
    }
}
