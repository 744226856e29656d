//! Finds the rows of an array literal of C, Java or Python among the code around it.

use super::cells::separated;
use super::strings::starts_with_row_string;
use super::text::{Row, Text, is_blank, is_quote, is_semicolon, is_separator, numbers_in};
use super::{NotationError, NotationWarning, Read, Warnings};
use crate::source::{Explain, narrow};
use crate::syntax::MAX_NESTING;

const LONGEST_TABLE_OF_MOVES: usize = 160;

/// Bracketed groups with nothing but separators between them.
struct Array {
    whole: Row,
    /// The insides of the innermost groups.
    rows: Vec<Row>,
    is_nested: bool,
    /// Something that stands between rows.
    stray: Option<Row>,
    /// A negative number makes it a table of moves.
    has_negatives: bool,
}

impl Array {
    fn length(&self) -> usize {
        self.whole.range().len()
    }
}

/// `None` if the maze is not written as a literal.
pub(super) fn unwrap(text: Text<'_>, warnings: &mut Warnings) -> Read<Option<Vec<Row>>> {
    // 0xEF and 0xE3 begin the full-width brackets.
    let bytes = text.clean.as_bytes();
    if memchr::memchr3(b'{', b'[', b'(', bytes)
        .or_else(|| memchr::memchr2(0xEF, 0xE3, bytes))
        .is_none()
    {
        return Ok(None);
    }
    let [Some(array), other] = two_largest_arrays(text)? else { return Ok(None) };
    let range = array.whole.range();
    let around = text.clean[..range.start].lines().chain(text.clean[range.end..].lines());
    let loose_rows = around.filter(|line| is_loose_row(line));
    if loose_rows.clone().map(str::len).sum::<usize>() > array.length() {
        return Ok(None);
    }
    let is_size = |line: &str| matches!(numbers_in(line)[..], [size] | [size, _] if size > 1);
    if let Some(stray) =
        array.stray.map(|row| text.of(row)).or(loose_rows.into_iter().find(|line| !is_size(line)))
    {
        return text.error(NotationError::OutsideBrackets, stray);
    }
    match other.map(|other| {
        (other.length() == array.length() && !other.has_negatives, text.of(other.whole))
    }) {
        Some((true, other)) => {
            return text.error(NotationError::TwoArrays, other);
        }
        Some((_, other)) if other.contains(',') => {
            warnings.push(NotationWarning::SkippedArray.at(text.place(other)))
        }
        _ => {}
    }
    match array.rows[..] {
        [flat] if !array.is_nested => shape_flat(text, flat, &text.clean[..range.start]).map(Some),
        _ => Ok(Some(array.rows)),
    }
}

/// Symbols with no word and no bracket, which cannot be code.
fn is_loose_row(line: &str) -> bool {
    let mut symbols =
        line.chars().map(narrow).filter(|&c| !is_separator(c) && !")]}".contains(c)).peekable();
    symbols.peek().is_some()
        && symbols.all(|c| !"([{=".contains(c) && (!c.is_alphabetic() || c.is_uppercase()))
}

struct Open {
    at: usize,
    /// Data, and not a subscript, a call's arguments, a block of code or an aside in a title.
    is_data: bool,
    has_children: bool,
}

fn two_largest_arrays(text: Text<'_>) -> Read<[Option<Array>; 2]> {
    let clean = text.clean;
    let mut largest: [Option<Array>; 2] = [None, None];
    let mut array: Option<Array> = None;
    let mut open: Vec<Open> = Vec::new();
    let mut quote = None;
    // Where the last bracket of data ended.
    let mut boundary = 0;

    for (at, written) in clean.char_indices() {
        let (c, after) = (narrow(written), at + written.len_utf8());
        let in_data = open.last().is_some_and(|group| group.is_data);
        let stray =
            || Some(&clean[boundary..at]).filter(|between| !between.chars().all(is_separator));
        if quote.is_some() {
            quote = quote.filter(|&quote| c != quote && c != '\n');
        } else if in_data && is_quote(c) {
            quote = Some(c);
        } else if matches!(c, '{' | '[' | '(') {
            if open.len() == MAX_NESTING {
                return text.error(NotationError::TooDeep, &clean[at..after]);
            }
            let is_data = in_data || opens_data(&clean[..at], c, &clean[after..]);
            if is_data {
                if !in_data && stray().is_some() {
                    keep_if_large(&mut largest, array.take());
                }
                let new = || Array {
                    whole: Row::new(at..at),
                    rows: Vec::new(),
                    is_nested: false,
                    stray: None,
                    has_negatives: false,
                };
                let array = array.get_or_insert_with(new);
                if let Some(parent) = open.last_mut().filter(|_| in_data) {
                    parent.has_children = true;
                    array.is_nested = true;
                    array.stray = array.stray.or_else(|| stray().map(|stray| text.row(stray)));
                }
                boundary = after;
            }
            open.push(Open { at, is_data, has_children: false });
        } else if matches!(c, '}' | ']' | ')')
            && let Some(group) = open.pop().filter(|group| group.is_data)
            && let Some(array) = &mut array
        {
            if group.has_children {
                array.stray = array.stray.or_else(|| stray().map(|stray| text.row(stray)));
            } else {
                let row = &clean[boundary..at];
                array.has_negatives |= row.contains("-1");
                text.add(&mut array.rows, row)?;
            }
            array.whole = Row::new(array.whole.range().start..after);
            boundary = after;
        }
    }
    if let Some(unclosed) = open.iter().rfind(|group| group.is_data) {
        return Err(NotationError::UnclosedBracket.at(text.span.char_at(unclosed.at)));
    }
    keep_if_large(&mut largest, array);
    Ok(largest)
}

fn opens_data(before: &str, bracket: char, after: &str) -> bool {
    let follows_a_name = before.ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == ']');
    let mut inside = after.trim_start_matches(is_blank).chars();
    let (first, second) = (inside.next(), inside.next());
    let starts_with_word = first.is_some_and(char::is_alphabetic)
        && second.is_some_and(|c| c.is_alphabetic() || c == '_');
    !starts_with_word && (bracket == '{' || !follows_a_name)
}

fn keep_if_large(largest: &mut [Option<Array>; 2], mut array: Option<Array>) {
    for kept in largest {
        let rank = |array: &Array| {
            (!(array.has_negatives && array.length() < LONGEST_TABLE_OF_MOVES), array.length())
        };
        if array.as_ref().map(rank) > kept.as_ref().map(rank) {
            std::mem::swap(kept, &mut array);
        }
    }
}

/// One long list takes its shape from the `[5][5]` of its declaration, or else from its lines.
fn shape_flat(text: Text<'_>, flat: Row, declaration: &str) -> Read<Vec<Row>> {
    let items = text.of(flat);
    let by_lines = || text.collect(items.split(|c| c == '\n' || is_semicolon(c)));
    let Some([rows, cols]) = dimensions(declaration).filter(|_| !starts_with_row_string(items))
    else {
        return by_lines();
    };
    let count = separated(items).count();
    let Some(cols) = cols.or(rows.map(|rows| count.div_ceil(rows))).filter(|&cols| cols > 0) else {
        let lines = by_lines()?;
        return if lines.len() == 1 {
            text.error(NotationError::UnknownShape, items)
        } else {
            Ok(lines)
        };
    };
    let rows = rows.unwrap_or(count.div_ceil(cols));
    if rows.checked_mul(cols) != Some(count) {
        return text.error(NotationError::WrongCount { rows, cols, count }, items);
    }
    let mut starts =
        separated(items).step_by(cols).map(|item| text.row(item.written).range().start).peekable();
    text.collect(std::iter::from_fn(|| {
        Some(&text.clean[starts.next()?..*starts.peek().unwrap_or(&flat.range().end)])
    }))
}

/// The two subscripts of a declaration, each as a number if it is a sum of numbers.
fn dimensions(before: &str) -> Option<[Option<usize>; 2]> {
    let nearby: String = before[before.floor_char_boundary(before.len().saturating_sub(200))..]
        .chars()
        .map(narrow)
        .collect();
    let declaration = nearby.rsplit([';', '}']).next()?;
    let mut subscripts =
        declaration.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0)).map(
            |sum| {
                sum.split('+')
                    .map(|term| term.trim().parse::<u32>().ok().map(|term| term as usize))
                    .sum::<Option<usize>>()
            },
        );
    let both = [subscripts.next()?, subscripts.next()?];
    Some(both.map(|side| side.filter(|&side| side > 0)))
}
