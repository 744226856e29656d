//! Decides what parts the cells, and above all whether a space is a cell or a separator.

use super::cells::{Style, is_plain};
use super::symbols::{is_thin_wall, is_usual_floor, is_usual_marker, is_usual_wall};
use super::text::{Row, Text, is_blank, is_quote, is_separator, tokens};
use super::{NotationError, Read, Warnings, framing};
use crate::source::narrow;

/// What the rows hold, all taken together.
#[derive(Default)]
struct Survey {
    /// The first few different symbols that are not markers.
    symbols: Vec<char>,
    dots: usize,
    has_pacman: bool,
    has_quotes: bool,
    delimiter: Option<char>,
    /// Blanks between symbols.
    has_gaps: bool,
    tokens: usize,
    long_tokens: usize,
}

impl Survey {
    fn of<'a>(rows: impl Iterator<Item = &'a str>) -> Self {
        let mut survey = Self::default();
        for row in rows {
            let row = row.trim_matches(is_blank);
            let mut run = 0;
            for written in row.chars() {
                let c = narrow(written);
                run = if is_separator(written) { 0 } else { run + 1 };
                survey.tokens += usize::from(run == 1);
                survey.long_tokens += usize::from(run == 2);
                survey.dots += usize::from(c == '.');
                match c {
                    ',' | ';' => {
                        survey.delimiter =
                            survey.delimiter.filter(|&other| other != '\t').or(Some(c))
                    }
                    '\t' => survey.delimiter = survey.delimiter.or(Some(c)),
                    ' ' | '\n' => survey.has_gaps = true,
                    _ if run == 0 || survey.symbols.contains(&c) => {}
                    _ if is_quote(c) => survey.has_quotes = true,
                    _ if is_usual_marker(c) => survey.has_pacman |= c == 'P',
                    _ if survey.symbols.len() < 20 => survey.symbols.push(c),
                    _ => {}
                }
            }
        }
        if survey.has_pacman && survey.dots == 1 {
            survey.symbols.retain(|&c| c != '.');
        }
        survey
    }

    fn has_thin_walls(&self) -> bool {
        self.symbols.iter().any(|&c| is_thin_wall(c))
    }

    fn has_usual_floor(&self) -> bool {
        !self.has_thin_walls() && self.symbols.iter().any(|&c| is_usual_floor(c))
    }

    /// Whether some symbol other than a space can be the floor.
    fn may_have_floor(&self) -> bool {
        let has_own_symbols =
            self.symbols.len() > 1 && !self.symbols.iter().all(|&c| is_usual_wall(c));
        self.has_usual_floor() || (has_own_symbols && !self.has_thin_walls())
    }
}

/// The style, and the rows trimmed to suit it. Rows from inside quotes are never trimmed or padded.
pub(super) fn choose(
    text: Text<'_>,
    mut rows: Vec<Row>,
    is_quoted: bool,
    warnings: &mut Warnings,
) -> Read<(Vec<Row>, Style)> {
    let first_length = rows.first().map(|row| row.range().len());
    let has_plain_floor = memchr::memchr2(b'0', b'.', text.clean.as_bytes()).is_some();
    let style = if has_plain_floor
        && rows.iter().all(|&row| Some(row.range().len()) == first_length && is_plain(text.of(row)))
    {
        Style::Packed
    } else {
        decide(text, &rows)?
    };
    match style {
        Style::Drawing { stride: 1 } if is_quoted => return Ok((rows, Style::Packed)),
        Style::Drawing { .. } => return Ok((framing::drawing(text, rows, warnings)?, style)),
        Style::Fields(delimiter) => rows = framing::fields(text, rows, delimiter, warnings)?,
        Style::Separated if !is_quoted => {
            rows.retain(|&row| text.of(row).is_empty() || tokens(text.of(row)).next().is_some())
        }
        _ => rows
            .iter_mut()
            .for_each(|row| *row = text.row(text.of(*row).trim_matches(is_separator))),
    }
    framing::warn_of_two_mazes(text, &rows, warnings);
    Ok((rows, style))
}

fn decide(text: Text<'_>, rows: &[Row]) -> Read<Style> {
    let lines = || rows.iter().map(|&row| text.of(row));
    let survey = Survey::of(lines());
    let has_floor = survey.may_have_floor();
    if let Some(delimiter) = survey.delimiter {
        let fields = |line| {
            str::split(line, |c| narrow(c) == delimiter).map(|field| field.trim_matches(is_blank))
        };
        let has_empty_field =
            |line| tokens(line).next().is_some() && fields(line).rev().skip(1).any(str::is_empty);
        let is_empty_row = |line: &str| line.contains(delimiter) && line.chars().all(is_separator);
        let has_empty_row = || text.clean.trim_matches(is_separator).lines().any(is_empty_row);
        if !has_floor && (lines().any(has_empty_field) || has_empty_row()) {
            return Ok(Style::Fields(delimiter));
        }
        // A comma after each packed row parts nothing.
        let is_packed = survey.long_tokens > 0 && survey.tokens == rows.len() && !survey.has_quotes;
        return Ok(if is_packed { Style::Packed } else { Style::Separated });
    }
    if survey.has_quotes {
        return Ok(Style::Separated);
    }
    if !survey.has_gaps {
        return Ok(if has_floor { Style::Packed } else { Style::Drawing { stride: 1 } });
    }
    let counts = || lines().map(|line| tokens(line).count());
    if survey.long_tokens == 0 && !survey.has_thin_walls() {
        let is_regular =
            counts().min() == counts().max() && !lines().any(|line| line.trim().contains("  "));
        return Ok(match has_floor || is_regular {
            true => Style::Separated,
            false => Style::Drawing {
                stride: if framing::is_spaced_drawing(text, rows) { 2 } else { 1 },
            },
        });
    }
    let is_table =
        || survey.symbols.contains(&'0') && rows.len() > 1 && counts().min() == counts().max();
    if has_floor && (4 * survey.long_tokens < survey.tokens || is_table()) {
        return Ok(Style::Separated);
    }
    let gap = lines().find_map(|line| line.trim_matches(is_blank).matches(is_blank).next());
    match gap.filter(|_| survey.symbols.contains(&'0')) {
        Some(gap) => text.error(NotationError::BlankInPackedRow, gap),
        None => Ok(Style::Drawing { stride: 1 }),
    }
}
