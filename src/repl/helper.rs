//! Completion, hints and highlighting for the line editor.

use std::borrow::Cow;
use std::path::Path;

use anstyle::{AnsiColor, Style};
use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::{Context, Validator};

use super::completion::{self, Names, Next};
use crate::interpreter::State;
use crate::source::printable;
use crate::syntax::keyword_starting;

#[derive(rustyline::Helper, Validator)]
pub(super) struct Helper {
    names: Names,
    /// Without colour, a hint could not be told from what was typed.
    has_hints: bool,
    /// Off for rows and for answers.
    pub is_active: bool,
}

impl Helper {
    pub fn new(colour: bool) -> Self {
        Self { names: Names::default(), has_hints: colour, is_active: true }
    }

    pub fn learn_names(&mut self, state: &State) {
        self.names = Names {
            stacks: state.stack_names().cloned().collect(),
            move_sets: state.declarations().own_move_sets().keys().cloned().collect(),
        };
    }

    /// The word being typed at the end of a line, and what may stand there.
    fn expect<'a>(&self, line: &'a str) -> (&'a str, Next) {
        let statement = line.rsplit([';', '\n']).next().unwrap_or_default();
        let is_in_quotes = statement.matches('"').count() % 2 == 1;
        let partial =
            statement.rsplit(if is_in_quotes { '"' } else { ' ' }).next().unwrap_or_default();
        let before =
            statement[..statement.len() - partial.len()].trim_end_matches('"').to_lowercase();
        let before: Vec<&str> = before.split_whitespace().collect();
        let names_a_file =
            before == ["using"] && (is_in_quotes || partial.contains(['.', '/', '\\']));
        let next = match completion::after(&before, &self.names) {
            _ if names_a_file => Next::File,
            Next::Words(mut words) => {
                words.retain(|word| !is_in_quotes && word.starts_with(&partial.to_lowercase()));
                Next::Words(words)
            }
            Next::File => Next::File,
        };
        (partial, next)
    }
}

/// rustyline's own completer escapes blanks with backslashes, which here are part of a name.
fn files(partial: &str, is_in_quotes: bool) -> Vec<Pair> {
    let (folder, start) =
        partial.split_at(partial.rfind(std::path::is_separator).map_or(0, |at| at + 1));
    let entries = std::fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let mut files: Vec<Pair> = entries
        .filter_map(|entry| {
            let name = entry
                .file_name()
                .into_string()
                .ok()
                .filter(|name| name.starts_with(start) && printable(name) == *name)?;
            let is_hidden = name.starts_with('.') && start.is_empty();
            let needs_quotes = !is_in_quotes && name.contains([' ', ';', '\'']);
            let open = if needs_quotes { "\"" } else { "" };
            let close = match entry.path().is_dir() {
                true => "/",
                false if is_in_quotes || needs_quotes => "\"",
                false => "",
            };
            (!is_hidden).then(|| Pair {
                replacement: format!("{open}{folder}{name}{close}"),
                display: name,
            })
        })
        .collect();
    files.sort_by(|one, other| one.display.cmp(&other.display));
    files
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        // A tab among pasted rows parts their cells.
        if !self.is_active || crate::syntax::resembles_rows(line) && !line.trim().is_empty() {
            return Ok((cursor, vec![Pair { display: String::new(), replacement: "\t".into() }]));
        }
        let (partial, next) = self.expect(&line[..cursor]);
        let start = cursor - partial.len();
        let candidates = match next {
            Next::Words(words) => words
                .into_iter()
                .map(|word| Pair { replacement: format!("{word} "), display: word })
                .collect(),
            Next::File => files(partial, line[..start].ends_with('"')),
        };
        Ok((start, candidates))
    }
}

pub(super) struct Rest {
    text: String,
    /// The part that the right arrow accepts.
    accepted: usize,
}

impl Hint for Rest {
    fn display(&self) -> &str {
        &self.text
    }

    fn completion(&self) -> Option<&str> {
        Some(&self.text[..self.accepted]).filter(|accepted| !accepted.is_empty())
    }
}

impl Hinter for Helper {
    type Hint = Rest;

    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<Rest> {
        let statement = line.rsplit(';').next()?.trim_start();
        if !self.is_active
            || !self.has_hints
            || cursor < line.len()
            || statement.is_empty()
            || line.contains('\n')
        {
            return None;
        }
        let word_end = match self.expect(line) {
            (partial, Next::Words(words)) if words.len() == 1 && !partial.is_empty() => {
                words[0].get(partial.len()..)?.to_owned()
            }
            _ => String::new(),
        };
        let completed = format!("{statement}{word_end}");
        let usage = keyword_starting(&completed)
            .filter(|keyword| keyword.word.len() == completed.trim_end().len())
            .map_or("", |keyword| keyword.usage);
        let gap = if completed.ends_with(' ') || usage.is_empty() { "" } else { " " };
        Some(Rest { text: format!("{word_end}{gap}{usage}"), accepted: word_end.len() })
            .filter(|rest| !rest.text.is_empty())
    }
}

fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

impl Highlighter for Helper {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        if !self.is_active || line.contains('\n') {
            return Cow::Borrowed(line);
        }
        let (mut painted, mut rest, mut starts_statement) = (String::new(), line, true);
        while let Some(first) = rest.chars().next() {
            let run = |is_part: fn(char) -> bool| rest.find(|c| !is_part(c)).unwrap_or(rest.len());
            let (length, style) = match (first, keyword_starting(rest).filter(|_| starts_statement))
            {
                (_, Some(keyword)) => (keyword.word.len(), AnsiColor::Cyan.on_default().bold()),
                ('/', _) if rest.starts_with("//") => (rest.len(), Style::new().dimmed()),
                ('"', _) => (
                    rest[1..].find('"').map_or(rest.len(), |end| end + 2),
                    AnsiColor::Green.on_default(),
                ),
                ('0'..='9', _) => (run(|c| c.is_ascii_digit()), AnsiColor::Yellow.on_default()),
                _ if first.is_alphabetic() => (run(char::is_alphanumeric), Style::new()),
                _ => (first.len_utf8(), Style::new()),
            };
            painted += &paint(style, &rest[..length]);
            starts_statement = first == ';' || (starts_statement && first == ' ');
            rest = &rest[length..];
        }
        Cow::Owned(painted)
    }

    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        Cow::Owned(paint(Style::new().bold(), prompt))
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        Cow::Owned(paint(Style::new().dimmed(), hint))
    }

    /// Each key redraws the line, so a long pasted one is left plain until it is entered.
    fn highlight_char(&self, line: &str, _: usize, kind: CmdKind) -> bool {
        self.is_active && self.has_hints && kind != CmdKind::MoveCursor && line.len() < 200
    }
}
