//! The first stage: comments, and the column of stars that rows bring along out of one.

use std::borrow::Cow;
use std::ops::Range;

use super::symbols::is_usual_wall;
use super::text::{FILLER, Row, Text, is_blank, is_quote};
use crate::source::narrow;

/// Replaces each comment by as many fillers as it has bytes.
pub(super) fn blank_out(text: &str) -> Cow<'_, str> {
    let hash_comments = memchr::memchr(b'#', text.as_bytes()).is_some() && is_code(text);
    if !hash_comments && memchr::memchr2(b'/', b'`', text.as_bytes()).is_none() {
        return Cow::Borrowed(text);
    }
    let cleaned = without(text, comments(text, hash_comments));
    match text.find("/*") {
        // The comment is all there is, so it was copied for the rows inside it.
        Some(start) if cleaned.chars().all(is_blank) => {
            let inside = text[start + 2..].trim_start_matches('*');
            let end = inside.find("*/").unwrap_or(inside.len());
            let start = text.len() - inside.len();
            let end = start + inside[..end].trim_end_matches('*').len();
            Cow::Owned(without(text, [0..start, end..text.len()].into_iter()))
        }
        _ => Cow::Owned(cleaned),
    }
}

fn without(text: &str, comments: impl Iterator<Item = Range<usize>>) -> String {
    let mut cleaned = String::with_capacity(text.len());
    for comment in comments {
        cleaned.push_str(&text[cleaned.len()..comment.start]);
        cleaned.extend(text[comment].bytes().map(|byte| if byte == b'\n' { '\n' } else { FILLER }));
    }
    cleaned.push_str(&text[cleaned.len()..]);
    cleaned
}

/// Whether the cells are numbers or strings in brackets, so that a bare `#` cannot be a wall.
fn is_code(text: &str) -> bool {
    let starts_with_items = |rest: &str| {
        let mut chars = rest.chars().take(40).map(narrow).filter(|&c| !is_blank(c));
        chars.next().is_some_and(|first| {
            is_quote(first) || (first.is_ascii_digit() && chars.next() == Some(','))
        })
    };
    let mut insides = text.split(['[', '{']).skip(1).peekable();
    insides.peek().is_some()
        && (insides.any(starts_with_items) || text.lines().any(starts_with_items))
}

fn comments(text: &str, hash_comments: bool) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let opens =
                |c: char| matches!(c, '/' | '`') || (hash_comments && (c == '#' || is_quote(c)));
            let start = at + text[at..].find(opens)?;
            let mut chars = text[start..].chars();
            let (first, rest) = (chars.next()?, chars.as_str());
            let to_end =
                |found: Option<usize>| text.len() - rest.len() + found.unwrap_or(rest.len());
            // A maze copied from a web page can bring the fences of its code block.
            if first == '#' || text[start..].starts_with("//") || text[start..].starts_with("```") {
                at = to_end(rest.find('\n'));
                return Some(start..at);
            }
            if first == '/' && rest.starts_with('*') {
                at = to_end(rest[1..].find("*/").map(|end| end + 3));
                return Some(start..at);
            }
            let closes = |&(_, c): &(usize, char)| c == '\n' || narrow(c) == narrow(first);
            at = to_end(if is_quote(first) {
                rest.char_indices().find(closes).map(|(end, c)| end + c.len_utf8())
            } else {
                Some(0)
            });
        }
    })
}

/// Takes ` * ` off every line, unless those stars can be walls.
pub(super) fn drop_gutter(text: Text<'_>, lines: Vec<Row>) -> Vec<Row> {
    let after_star = |&line: &Row| {
        let rest = text.of(line).trim_start_matches(is_blank).strip_prefix('*')?;
        (rest == "/" || rest.chars().next().is_none_or(is_blank))
            .then_some(rest.trim_end_matches('/'))
    };
    if !lines.iter().all(|line| after_star(line).is_some()) {
        return lines;
    }
    let rests = || lines.iter().filter_map(after_star);
    let has_own_walls =
        rests().any(|rest| rest.chars().any(|c| c == '0' || (c != '*' && is_usual_wall(c))));
    let has_packed_stars = rests().any(|rest| rest.contains("**"));
    if !has_own_walls && !has_packed_stars {
        return lines;
    }
    rests().filter(|rest| !rest.chars().all(is_blank)).map(|rest| text.row(rest)).collect()
}
