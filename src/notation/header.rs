//! Drops what stands around plain rows: a title, a size line, and a judge's other numbers.

use std::collections::HashSet;
use std::ops::Range;

use super::symbols::{is_usual_marker, is_usual_symbol};
use super::text::{Row, Text, is_blank, is_separator, numbers_in, tokens};
use super::{Container, NotationError, NotationWarning, Read, Warnings};
use crate::maze::Size;
use crate::source::{Explain, narrow};
use crate::syntax::keyword_starting;

/// How far from the top a size line, and then the first row, may stand.
const NEAR_THE_TOP: usize = 6;
const MAX_WARNINGS: usize = 5;

/// What the lines around the rows say about them.
#[derive(Default)]
pub(super) struct Header {
    pub is_moving_ai: bool,
    /// A line that must turn out to be the maze's size.
    size_line: Option<Row>,
}

impl Header {
    pub fn confirm(&self, text: Text<'_>, size: Size) -> Read<()> {
        match self.size_line.map(|line| text.of(line)) {
            Some(line) if !sizes_meant(&numbers_in(line)).contains(&size) => {
                text.error(NotationError::WrongSize(size), line)
            }
            _ => Ok(()),
        }
    }
}

pub(super) fn drop(
    text: Text<'_>,
    mut lines: Vec<Row>,
    container: Container,
    warnings: &mut Warnings,
) -> Read<(Vec<Row>, Header)> {
    let starts_with = |line: Row, word: &str| text.of(line).trim_start().starts_with(word);
    if let [kind, height, width, map, ..] = lines[..]
        && starts_with(kind, "type ")
        && starts_with(map, "map")
    {
        let size_line = Some(Row::new(height.range().start..width.range().end));
        return Ok((lines.split_off(4), Header { is_moving_ai: true, size_line }));
    }
    let titles = take_titles(text, &mut lines);
    let mut skipped = Vec::new();
    for &title in &titles {
        let line = text.of(title).trim_matches(is_blank);
        if container == Container::Block
            && keyword_starting(line).is_some_and(|keyword| keyword.word != "maze")
        {
            return text.error(NotationError::StatementInside, line);
        }
        let has_rows_width = lines
            .first()
            .is_some_and(|&row| text.of(row).trim().chars().count() == line.chars().count());
        if container == Container::Block || numbers_in(line).len() > 1 || has_rows_width {
            skipped.push(title);
        }
    }
    // In a drawing of 1s and spaces, `11  1` is a row and no pair of numbers.
    let is_drawn_with_ones =
        lines.iter().all(|&line| symbols(text.of(line)).all(|c| c == '1' || is_usual_marker(c)));
    if !is_drawn_with_ones && is_wall_list(text, &lines) {
        return text.error(NotationError::WallList, text.of(lines[lines.len() - 1]));
    }

    let (body, size_line) = if is_drawn_with_ones {
        (0..lines.len(), None)
    } else {
        rows_by_size_line(text, &lines).unwrap_or_else(|| rows_by_their_look(text, &lines))
    };
    let around = (0..body.start).chain(body.end..lines.len());
    skipped.extend(
        around
            .filter(|&index| {
                Some(index) != size_line || numbers_in(text.of(lines[index])).len() > 2
            })
            .map(|index| lines[index])
            .take(MAX_WARNINGS),
    );
    warnings.extend(
        skipped
            .iter()
            .take(MAX_WARNINGS)
            .map(|&line| NotationWarning::SkippedLine.at(text.place(text.of(line)))),
    );

    let size_line = size_line.map(|index| lines[index]);
    lines.truncate(body.end);
    lines.drain(..body.start);
    Ok((lines, Header { is_moving_ai: false, size_line }))
}

/// Removes the lines of words above the rows.
fn take_titles(text: Text<'_>, lines: &mut Vec<Row>) -> Vec<Row> {
    let last_row =
        lines.iter().rev().map(|&line| text.of(line)).take(100).find(|line| !cannot_be_a_row(line));
    let last_row = last_row.unwrap_or_default();
    let (mut titles, mut kept) = (Vec::new(), Vec::new());
    for &line in lines.iter().take(1000) {
        let written = text.of(line);
        let is_underline = !titles.is_empty()
            && written
                .trim()
                .chars()
                .all(|c| c == '=' || (c == '-' && last_row.contains(['0', '1'])));
        if is_underline || is_title(written, last_row) {
            titles.push(line);
        } else if cannot_be_a_row(written) {
            kept.push(line);
        } else {
            break;
        }
    }
    lines.splice(..titles.len() + kept.len(), kept);
    titles
}

fn symbols(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| !is_separator(c)).map(narrow)
}

/// A row of someone's own letters can spell a word too, so a title must also be unlike the last row.
fn is_title(line: &str, last_row: &str) -> bool {
    let [line, last_row] = [line, last_row].map(|text| &text[..text.floor_char_boundary(1000)]);
    let is_word = |word: &str| {
        word.chars().any(|c| !word.starts_with(c)) && !word.chars().all(is_usual_symbol)
    };
    let is_assignment = line.contains('=') && line.contains(char::is_alphabetic);
    // Chinese words are often one character long.
    let is_chinese = is_word(
        &line.matches(|c: char| c.is_alphabetic() && !narrow(c).is_ascii()).collect::<String>(),
    );
    if !is_assignment && !is_chinese && !line.split(|c: char| !c.is_alphabetic()).any(is_word) {
        return false;
    }
    let has_own_symbols = !symbols(last_row).all(is_usual_symbol);
    let has_same_shape = line.trim().chars().count() == last_row.trim().chars().count();
    let is_familiar =
        |&c: &char| last_row.contains(c) || (is_usual_symbol(c) && !c.is_alphabetic());
    let is_alike = 2 * symbols(line).filter(is_familiar).count() > symbols(line).count();
    let is_marked_run = has_same_shape
        && line.contains(is_usual_marker)
        && symbols(line).filter(|&c| !is_usual_symbol(c)).collect::<HashSet<_>>().len() == 1;
    let is_row = if has_own_symbols {
        has_same_shape || is_alike
    } else {
        is_marked_run || (is_alike && !line.trim().contains(' '))
    };
    !is_row
}

/// `8 11`, `8x11`, `0 0 1 0`, `(1,1)`
fn is_numbers(line: &str) -> bool {
    let is_joint = |c: char| is_separator(c) || "()".contains(c);
    let sides = line.split(['x', 'X', '×', '*']);
    let is_list = |side: &str| {
        side.chars().any(|c| narrow(c).is_ascii_digit())
            && side.chars().map(narrow).all(|c| c.is_ascii_digit() || is_joint(c))
    };
    match sides.clone().count() {
        1 => is_list(line),
        2 => sides.clone().all(is_list) && numbers_in(line).len() == 2 && !is_binary(line),
        _ => false,
    }
}

fn is_binary(line: &str) -> bool {
    symbols(line).all(|c| matches!(c, '0' | '1' | 'X' | '*'))
}

/// A short line of numbers that are not all 0 or 1.
fn cannot_be_a_row(line: &str) -> bool {
    let has_large_number = || {
        !is_binary(line) || (tokens(line).count() > 1 && tokens(line).any(|token| token.len() > 1))
    };
    line.len() < 100 && is_numbers(line) && has_large_number()
}

fn cell_count(line: &str) -> usize {
    if tokens(line).nth(1).is_some() { tokens(line).count() } else { symbols(line).count() }
}

/// A size may be a square's side, may have the width first, and may leave out the border.
fn sizes_meant(numbers: &[usize]) -> Vec<Size> {
    let (rows, cols) = match *numbers {
        [side] => (side, side),
        [rows, cols, ..] => (rows, cols),
        [] => return Vec::new(),
    };
    let bordered = (rows.min(cols) > 1).then(|| (rows.saturating_add(2), cols.saturating_add(2)));
    [(rows, cols), (cols, rows)]
        .into_iter()
        .chain(bordered)
        .map(|(rows, cols)| Size { rows, cols })
        .collect()
}

/// The rows, and the line that gives their size, if there is one that fits.
fn rows_by_size_line(text: Text<'_>, lines: &[Row]) -> Option<(Range<usize>, Option<usize>)> {
    let line = |index: usize| text.of(lines[index]);
    let is_short_numbers = |&index: &usize| line(index).len() < 100 && is_numbers(line(index));
    let above = (0..lines.len()).take_while(is_short_numbers).take(NEAR_THE_TOP).count();
    let below = (0..lines.len()).rev().take_while(is_short_numbers).count();

    let fits = |body: &Range<usize>, size: Size, size_line: usize| {
        let is_plain_row =
            |index: usize| cell_count(line(index)) == size.cols && !cannot_be_a_row(line(index));
        let is_digits = body.clone().take(3).any(|index| is_numbers(line(index)));
        let is_row = |index: usize| {
            if is_digits { cell_count(line(index)) == size.cols } else { !is_numbers(line(index)) }
        };
        let neighbours = body
            .start
            .checked_sub(1)
            .into_iter()
            .chain([body.end])
            .filter(|&index| index < lines.len());
        body.end + below >= lines.len()
            && !body.contains(&size_line)
            && !(is_digits && neighbours.chain([size_line]).any(is_plain_row))
            && body.clone().all(is_row)
    };
    let mut candidates = (0..above).chain(lines.len().checked_sub(1).filter(|_| below > 0));
    candidates.find_map(|size_line| {
        let mut sizes =
            sizes_meant(&numbers_in(line(size_line))).into_iter().filter(|size| size.cells() > 1);
        sizes.find_map(|size| {
            let bodies = (0..=above).map(|start| start..start.saturating_add(size.rows));
            let fitting =
                bodies.filter(|body| body.end <= lines.len() && fits(body, size, size_line));
            let odd_ends = |body: &Range<usize>| {
                [body.start, body.end - 1].map(|end| u8::from(cannot_be_a_row(line(end))))
            };
            Some((fitting.min_by_key(|body| odd_ends(body).iter().sum::<u8>())?, Some(size_line)))
        })
    })
}

/// With no size that fits, odd lines of numbers are set aside, so that a fault in the rows is found
/// first. The first of them is then reported as the wrong size.
fn rows_by_their_look(text: Text<'_>, lines: &[Row]) -> (Range<usize>, Option<usize>) {
    let Some(&middle) = lines.get(lines.len() / 2) else { return (0..0, None) };
    let is_odd = |line: &&Row| {
        cannot_be_a_row(text.of(**line))
            && cell_count(text.of(**line)) != cell_count(text.of(middle))
    };
    let start = lines.iter().take_while(is_odd).count();
    let end = lines.len() - lines.iter().rev().take_while(is_odd).count();
    (start..end, (0..start).chain(end..lines.len()).next())
}

/// Pairs of coordinates, as some judges give the walls.
fn is_wall_list(text: Text<'_>, lines: &[Row]) -> bool {
    let is_pair = |line: &str| line.len() < 100 && is_numbers(line) && tokens(line).count() == 2;
    let lines = lines.iter().map(|&line| text.of(line));
    lines.len() > 2
        && lines.clone().all(|line| line.len() < 100 && is_numbers(line))
        && lines.clone().skip(2).all(is_pair)
        && 2 * lines.clone().filter(|line| is_pair(line) && cannot_be_a_row(line)).count()
            > lines.len()
}
