//! Named source text, spans that know their source, and faults that point at a span.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A script, a maze file, a line typed at the prompt, or a program's output.
#[derive(Debug)]
pub struct Source {
    name: String,
    text: String,
    path: Option<PathBuf>,
}

impl Source {
    /// Text that was typed or piped in.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Self::build(name.into(), text.into(), None)
    }

    pub fn from_file(path: &Path, text: String) -> Arc<Self> {
        Self::build(path.display().to_string(), text, Some(path.to_owned()))
    }

    /// Every line end becomes `\n` here, so that no later stage meets a `\r`.
    fn build(name: String, mut text: String, path: Option<PathBuf>) -> Arc<Self> {
        if memchr::memchr(b'\r', text.as_bytes()).is_some() {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Arc::new(Self { name, text, path })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn span(self: &Arc<Self>, range: Range<usize>) -> Span {
        Span { source: Arc::clone(self), range }
    }

    pub fn whole(self: &Arc<Self>) -> Span {
        self.span(0..self.text.len())
    }
}

/// A byte range of a source. It keeps the source alive, since a row's error can surface much later.
#[derive(Clone)]
pub struct Span {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Span {
    pub fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    /// A part of this span, by offsets from its start.
    pub fn part(&self, range: Range<usize>) -> Span {
        self.source.span(self.range.start + range.start..self.range.start + range.end)
    }

    /// The character at an offset from the start, or nothing at the end.
    pub fn char_at(&self, offset: usize) -> Span {
        let width = self.text()[offset..].chars().next().map_or(0, char::len_utf8);
        self.part(offset..offset + width)
    }

    /// The line on which the span starts, from 1. Takes linear time.
    pub fn line(&self) -> usize {
        1 + memchr::memchr_iter(b'\n', &self.source.text.as_bytes()[..self.range.start]).count()
    }

    pub fn contains(&self, other: &Span) -> bool {
        Arc::ptr_eq(&self.source, &other.source)
            && self.range.start <= other.range.start
            && other.range.end <= self.range.end
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{:?}", self.source.name, self.range)
    }
}

/// A value with the place where it was written.
#[derive(Clone, Debug)]
pub struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

impl<T> Spanned<T> {
    pub fn new(value: T, span: Span) -> Self {
        Self { value, span }
    }
}

/// What a person is told about an error or a warning.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub code: &'static str,
    pub message: String,
    /// Stands under the exact place.
    pub label: String,
    /// Says what to type.
    pub help: String,
}

impl Lesson {
    pub fn new(
        code: &'static str,
        message: impl Into<String>,
        label: impl Into<String>,
        help: impl Into<String>,
    ) -> Self {
        Self { code, message: message.into(), label: label.into(), help: help.into() }
    }
}

/// A kind of error or warning. Each part of the program has an enum of them.
pub trait Explain: Sized {
    fn lesson(&self) -> Lesson;

    fn at(self, span: Span) -> Spanned<Self> {
        Spanned::new(self, span)
    }
}

/// Any error or warning, ready to be shown.
pub type Fault = Box<Spanned<Lesson>>;

impl<Kind: Explain> From<Spanned<Kind>> for Fault {
    fn from(fault: Spanned<Kind>) -> Self {
        Box::new(Spanned::new(fault.value.lesson(), fault.span))
    }
}

/// What decoding leaves in the place of bytes that are invalid in the encoding.
pub const UNDECODABLE: char = char::REPLACEMENT_CHARACTER;

/// The one lesson for [`UNDECODABLE`], wherever it is met.
pub fn undecodable_lesson() -> Lesson {
    Lesson::new(
        "file::encoding",
        "this file is not text in the encoding that it was read with",
        "these bytes are not a character",
        "if Chinese Windows wrote it, run mazetrace with `--encoding gbk`; or save it as UTF-8 text",
    )
}

/// The ASCII form of a character that an input method or a word processor widened or curled.
pub fn narrow(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '−' => '-',
        _ => c,
    }
}

/// A visible stand-in for a character that would steer a terminal.
pub fn visible(c: char) -> char {
    const CONTROL_PICTURES: u32 = 0x2400;
    match c {
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + c as u32).unwrap_or('?'),
        '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '␦',
        _ => c,
    }
}

pub fn printable(text: &str) -> String {
    text.chars().map(visible).collect()
}

/// A user's text for use inside a message: printable, and short.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 60;
    let mut short: String = text.chars().take(MOST).map(visible).collect();
    if text.chars().nth(MOST).is_some() {
        short.push('…');
    }
    short
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_becomes_a_line_feed() {
        assert_eq!(Source::new("t", "a\r\nb\rc\n").text(), "a\nb\nc\n");
    }

    #[test]
    fn wide_punctuation_narrows() {
        assert_eq!("（１，2）\u{3000}“东”".chars().map(narrow).collect::<String>(), "(1,2) \"东\"");
    }

    #[test]
    fn escape_codes_become_visible() {
        assert_eq!(printable("\x1b[2J\u{9b}"), "␛[2J␦");
    }
}
