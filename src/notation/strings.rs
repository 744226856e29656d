//! Rows that are written as strings.

use super::cells::separated;
use super::text::{Row, Text};
use super::{NotationError, Read};
use crate::source::Span;

/// The lines of a Python or Java text block, if the maze is one.
pub(super) fn inside_triple_quotes(span: &Span) -> Span {
    let text = span.text();
    if memchr::memchr2(b'"', b'\'', text.as_bytes()).is_none() {
        return span.clone();
    }
    let inside = ["\"\"\"", "'''"].into_iter().find_map(|quotes| {
        let start = text.find(quotes)? + quotes.len();
        let end = start + text[start..].find(quotes)?;
        let start = start + usize::from(text[start..end].starts_with("\\\n"));
        // A short one beside other text is a docstring.
        (2 * (end - start) > text.len() - end).then_some(start..end)
    });
    inside.map_or_else(|| span.clone(), |inside| span.part(inside))
}

pub(super) fn starts_with_row_string(row: &str) -> bool {
    separated(row)
        .next()
        .is_some_and(|item| item.is_quoted() && item.inside.chars().nth(1).is_some())
}

/// If the rows hold strings of several symbols, each string is a row. Also says whether they did.
pub(super) fn unquote(text: Text<'_>, rows: Vec<Row>) -> Read<(Vec<Row>, bool)> {
    if !rows.first().is_some_and(|&row| starts_with_row_string(text.of(row))) {
        return Ok((rows, false));
    }
    let mut strings = Vec::new();
    for item in rows.iter().flat_map(|&row| separated(text.of(row))) {
        match item.written {
            _ if item.is_quoted() => {
                text.add(&mut strings, item.inside.strip_suffix("\\n").unwrap_or(item.inside))?
            }
            "+" | "\\" => {}
            stray => return text.error(NotationError::OutsideQuotes, stray),
        }
    }
    Ok((strings, true))
}
