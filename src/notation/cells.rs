//! Splits rows into cells, and checks that they make a rectangle.

use std::collections::HashMap;

use super::text::{Row, Text, is_blank, is_nothing, is_quote, is_separator};
use super::{NotationError, Read};
use crate::maze::{MAX_CELLS, Size};
use crate::source::{excerpt, narrow};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// Each character is a cell.
    Packed,
    /// Every `stride`th character is a cell, a space too. Short rows are padded, since editors trim.
    Drawing { stride: usize },
    /// Blanks, commas or semicolons part the cells, which may be quoted.
    Separated,
    /// A spreadsheet whose open cells are left empty.
    Fields(char),
}

/// One cell as it is written.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub written: &'a str,
    /// Without its quotes.
    pub inside: &'a str,
}

impl<'a> Item<'a> {
    fn bare(written: &'a str) -> Self {
        Self { written, inside: written }
    }

    pub fn is_quoted(self) -> bool {
        self.written.len() != self.inside.len()
    }

    /// `None` if there are several, unless they spell 0 or 1 as NumPy does: `1.`, `0.000e+00`.
    pub fn symbol(self) -> Option<char> {
        let mut chars = self.inside.chars();
        let first = chars.next().map_or(' ', narrow);
        let is_decimal = || {
            matches!(first, '0' | '1')
                && self.inside[1..].starts_with('.')
                && self.inside.parse() == Ok(f64::from(first == '1'))
        };
        (chars.next().is_none() || (self.inside.is_ascii() && is_decimal())).then_some(first)
    }
}

pub(super) fn separated(mut rest: &str) -> impl Iterator<Item = Item<'_>> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        let first = rest.chars().next()?;
        let after = &rest[first.len_utf8()..];
        let close = is_quote(first)
            .then(|| after.char_indices().find(|&(_, c)| narrow(c) == narrow(first)))
            .flatten();
        let item = match close {
            Some((end, quote)) => Item {
                written: &rest[..first.len_utf8() + end + quote.len_utf8()],
                inside: &after[..end],
            },
            None => Item::bare(&rest[..rest.find(is_separator).unwrap_or(rest.len())]),
        };
        rest = &rest[item.written.len()..];
        Some(item)
    })
}

pub(super) fn each_cell<'a>(
    row: &'a str,
    style: Style,
    visit: impl FnMut(Item<'a>) -> Read<()>,
) -> Read<()> {
    let characters = || {
        let characters = row.char_indices().filter(|&(_, c)| !is_nothing(c));
        characters.map(|(at, c)| Item::bare(&row[at..at + c.len_utf8()]))
    };
    match style {
        Style::Packed => characters().try_for_each(visit),
        Style::Drawing { stride } => characters().step_by(stride).try_for_each(visit),
        Style::Separated => separated(row).try_for_each(visit),
        Style::Fields(delimiter) => {
            let field = |field: &'a str| {
                let written = field.trim_matches(is_blank);
                Item { written, inside: written.trim_matches(is_quote) }
            };
            row.split(|c| narrow(c) == delimiter).map(field).try_for_each(visit)
        }
    }
}

fn width(text: Text<'_>, row: Row, style: Style) -> Read<usize> {
    let row = text.of(row);
    if style == Style::Packed && is_plain(row) {
        return Ok(row.len());
    }
    let mut count = 0;
    each_cell(row, style, |item| {
        count += 1;
        item.symbol().map(drop).map_or_else(
            || text.error(NotationError::NotOneCell(excerpt(item.inside)), item.written),
            Ok,
        )
    })?;
    Ok(count)
}

/// Whether each byte is a symbol. With no early exit, the compiler tests many bytes at once.
pub(super) fn is_plain(row: &str) -> bool {
    row.bytes().fold(true, |plain, byte| {
        plain & (b'#'..=b'~').contains(&byte) & (byte != b',') & (byte != b';') & (byte != b'\'')
    })
}

pub(super) fn measure(text: Text<'_>, rows: &[Row], style: Style) -> Read<Size> {
    let (mut narrowest, mut widest) = (usize::MAX, 0);
    for &row in rows {
        let width = width(text, row, style)?;
        (narrowest, widest) = (narrowest.min(width), widest.max(width));
    }
    let size = Size { rows: rows.len(), cols: widest };
    match rows.last() {
        Some(_) if narrowest != widest && !matches!(style, Style::Drawing { .. }) => {
            odd_row(text, rows, style)
        }
        Some(&last) if size.cells() > MAX_CELLS => {
            text.error(NotationError::TooManyCells, text.of(last))
        }
        _ if size.cells() == 0 => text.error(NotationError::NoMaze, text.clean),
        _ => Ok(size),
    }
}

/// The error for the first row whose width is not the most common one.
fn odd_row(text: Text<'_>, rows: &[Row], style: Style) -> Read<Size> {
    let mut tally: HashMap<usize, usize> = HashMap::new();
    for &row in rows {
        *tally.entry(width(text, row, style)?).or_default() += 1;
    }
    let usual = tally
        .into_iter()
        .max_by_key(|&(width, count)| (count, width))
        .map_or(0, |(width, _)| width);
    for &row in rows {
        let found = width(text, row, style)?;
        if found != usual {
            let line = text.place(text.of(row)).line();
            return text.error(NotationError::UnevenRow { line, found, usual }, text.of(row));
        }
    }
    text.error(NotationError::NoMaze, text.clean)
}
