//! Finds the operations and the cells in one line of a program's output.

use std::ops::Range;

use super::token::Lexeme::{Mark, Number, Word as W};
use super::token::{Lexeme, Token, Word};
use super::{Mention, Op};
use crate::maze::Cell;
use crate::search::Kind;
use crate::syntax::move_named;

/// The most words that can stand between an operation and its cell.
const FURTHEST_CELL: usize = 8;

/// A line with its tokens, and its offset in the whole output.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token],
    pub offset: usize,
}

/// A cell, and the tokens that spell it.
struct Found {
    cell: Cell,
    dir: Option<i32>,
    tokens: Range<usize>,
    /// Written as plain numbers, with no brackets and no names.
    is_bare: bool,
}

/// The cells of a line that has no operation.
pub(super) struct Cells {
    pub mentions: Vec<Mention>,
    /// Three plain numbers, of which either the first is an index or the last is a direction.
    pub is_triple: bool,
    /// With no brackets and no names.
    pub is_bare: bool,
}

impl Line<'_> {
    fn get(self, index: usize) -> Option<Lexeme> {
        self.tokens.get(index).map(|token| token.lexeme)
    }

    fn words(self, range: Range<usize>) -> impl Iterator<Item = Word> {
        self.tokens[range]
            .iter()
            .filter_map(|token| if let W(word) = token.lexeme { Some(word) } else { None })
    }

    pub fn has(self, word: Word) -> bool {
        self.tokens.iter().any(|token| token.lexeme == W(word))
    }

    pub fn numbers(self) -> impl Iterator<Item = i32> {
        self.tokens
            .iter()
            .filter_map(|token| if let Number(number) = token.lexeme { Some(number) } else { None })
    }

    fn extent(self, tokens: Range<usize>) -> (u32, u32) {
        (
            (self.offset + self.tokens[tokens.start].at.start) as u32,
            (self.offset + self.tokens[tokens.end - 1].at.end) as u32,
        )
    }

    fn skip(self, mut index: usize, marks: &str) -> usize {
        while matches!(self.get(index), Some(Mark(mark)) if marks.contains(mark)) {
            index += 1;
        }
        index
    }

    /// Numbers with at most a comma between them, and the index after the last.
    fn number_run(self, mut index: usize) -> (Vec<i32>, usize) {
        let mut numbers = Vec::new();
        while let Some(Number(number)) = self.get(index) {
            numbers.push(number);
            let has_comma = self.get(index + 1) == Some(Mark(','))
                && matches!(self.get(index + 2), Some(Number(_)));
            index += 1 + usize::from(has_comma);
        }
        (numbers, index)
    }

    /// `(1,2)`, `[1, 2, 3]`, `(1,2,E)`, `[1][2]`
    fn bracketed(self, start: usize) -> Option<Found> {
        let Mark('(' | '[' | '{' | '<') = self.get(start)? else { return None };
        let (numbers, mut end) = self.number_run(start + 1);
        let found = |row, col, dir, end| {
            Some(Found { cell: Cell::new(row, col), dir, tokens: start..end, is_bare: false })
        };
        match (&numbers[..], [0, 1, 2, 3].map(|ahead| self.get(end + ahead))) {
            (&[row], [Some(Mark(']')), Some(Mark('[')), Some(Number(col)), Some(Mark(']'))]) => {
                return found(row, col, None, end + 4);
            }
            ([_, _], [Some(Mark(',')), Some(W(_) | Mark(_)), Some(Mark(')' | ']')), _]) => end += 2,
            _ => {}
        }
        match (&numbers[..], self.get(end)?) {
            (&[row, col], Mark(')' | ']' | '}' | '>')) => found(row, col, None, end + 1),
            (&[row, col, dir], Mark(')' | ']' | '}' | '>')) => found(row, col, Some(dir), end + 1),
            _ => None,
        }
    }

    /// A name and its number, and the index after them.
    fn named_number(self, start: usize) -> Option<(Word, i32, usize)> {
        let at = self.skip(start + 1, "=:");
        match (self.get(start)?, self.get(at)?) {
            (W(name), Number(number)) => Some((name, number, at + 1)),
            _ => None,
        }
    }

    /// `row=1 col=2`, `r1c2`, `x: 1, y: 2`, `第1行第2列`
    fn named(self, start: usize) -> Option<Found> {
        let (cell, end) =
            if let (Number(row), Some(W(Word::Row))) = (self.get(start)?, self.get(start + 1)) {
                let at = self.skip(start + 2, ",");
                let at = at + usize::from(self.get(at) == Some(W(Word::Other)));
                let (Number(col), W(Word::Col)) = (self.get(at)?, self.get(at + 1)?) else {
                    return None;
                };
                (Cell::new(row, col), at + 2)
            } else {
                let (first_name, first, next) = self.named_number(start)?;
                let (second_name, second, end) = self.named_number(self.skip(next, ",;"))?;
                match (first_name, second_name) {
                    (Word::Row, Word::Col) | (Word::Axis, Word::Axis) => {
                        (Cell::new(first, second), end)
                    }
                    (Word::Col, Word::Row) => (Cell::new(second, first), end),
                    _ => return None,
                }
            };
        Some(Found { cell, dir: None, tokens: start..end, is_bare: false })
    }

    /// `bare` makes a cell of a run of plain numbers.
    fn cells(
        self,
        bare: impl Fn(&[i32], Range<usize>) -> Option<(Cell, Option<i32>)>,
    ) -> Vec<Found> {
        let mut cells = Vec::new();
        let mut index = 0;
        while index < self.tokens.len() {
            let (mut found, mut next) =
                (self.bracketed(index).or_else(|| self.named(index)), index + 1);
            if found.is_none() && matches!(self.get(index), Some(Number(_))) {
                let (numbers, end) = self.number_run(index);
                found = bare(&numbers, index..end).map(|(cell, dir)| Found {
                    cell,
                    dir,
                    tokens: index..end,
                    is_bare: true,
                });
                next = end;
            }
            if let Some(found) = &mut found {
                if let Some((Word::Dir, dir, end)) =
                    self.named_number(self.skip(found.tokens.end, ",;"))
                {
                    (found.dir, found.tokens.end) = (Some(dir), end);
                }
                next = found.tokens.end;
            }
            cells.extend(found);
            index = next;
        }
        cells
    }

    /// `None` if the line has no word for an operation, or only in the heading of a path or a stack.
    pub fn operations(self, is_first: bool) -> Option<Vec<Op>> {
        let mut verbs: Vec<(usize, Kind)> = Vec::new();
        for (index, token) in self.tokens.iter().enumerate() {
            let W(Word::Op(kind) | Word::PluralOp(kind)) = token.lexeme else { continue };
            // "pop: popped (1,2)" says one thing twice.
            let repeats = |&(last, last_kind): &(usize, Kind)| {
                last_kind == kind
                    && self.text[self.tokens[last].at.clone()] != self.text[token.at.clone()]
                    && !self.tokens[last..index]
                        .iter()
                        .any(|token| matches!(token.lexeme, Number(_)))
            };
            if !verbs.last().is_some_and(repeats) {
                verbs.push((index, kind));
            }
        }
        let first_verb = verbs.first()?.0;
        let cells = self.cells(|numbers, tokens| match *numbers {
            [.., row, col] if tokens.end <= first_verb => Some((Cell::new(row, col), None)),
            [row, col, ref rest @ ..] => Some((Cell::new(row, col), rest.first().copied())),
            _ => None,
        });

        let heading = 0..cells.first().map_or(0, |cell| cell.tokens.start);
        let is_in_heading = |wanted| self.words(heading.clone()).any(|word| word == wanted);
        if verbs.len() == 1
            && heading.contains(&first_verb)
            && (is_in_heading(Word::After) || (is_in_heading(Word::Path) && cells.len() > 2))
        {
            return None;
        }

        let mut operations = Vec::new();
        let mut is_prose = false;
        let cells_come_first = cells.first().is_some_and(|cell| cell.tokens.end <= first_verb);
        for (number, &(verb, kind)) in
            verbs.iter().enumerate().filter(|&(_, &(verb, _))| !self.is_denied(verb))
        {
            let previous = number.checked_sub(1).map_or(0, |previous| verbs[previous].0);
            let next = verbs.get(number + 1).map_or(self.tokens.len(), |next| next.0);
            let (before, after) =
                cells.split_at(cells.partition_point(|cell| cell.tokens.end <= verb));
            let is_plural = matches!(self.get(verb), Some(W(Word::PluralOp(_))));
            let before = before.last().filter(|cell| {
                cell.tokens.start >= previous
                    && !is_plural
                    && (verbs.len() == 1 || cells_come_first)
            });
            let mut after = after.iter().take_while(|cell| {
                cell.tokens.end <= next && (verbs.len() == 1 || !cells_come_first)
            });
            let after = after.find(|cell| {
                kind == Kind::Pop || self.get(cell.tokens.start - 1) != Some(W(Word::From))
            });
            let after = after.filter(|cell| {
                kind == Kind::Push || !self.leads_elsewhere(verb + 1..cell.tokens.start)
            });

            let distance = |cell: &&Found| {
                let between = if cell.tokens.end <= verb {
                    cell.tokens.end..verb
                } else {
                    verb + 1..cell.tokens.start
                };
                self.words(between).count() + usize::from(cell.is_bare && cell.tokens.end <= verb)
            };
            match after
                .into_iter()
                .chain(before)
                .filter(|cell| distance(cell) <= FURTHEST_CELL)
                .min_by_key(distance)
            {
                Some(cell) => {
                    let at =
                        self.extent(verb.min(cell.tokens.start)..cell.tokens.end.max(verb + 1));
                    operations.push(Op { kind, cell: Some(cell.cell), dir: cell.dir, at });
                }
                None if kind == Kind::Push || is_plural || self.is_count(verb) => is_prose = true,
                None => operations.push(Op {
                    kind,
                    cell: None,
                    dir: None,
                    at: self.extent(verb..verb + 1),
                }),
            }
        }
        // "7 pushes, 1 pop" is no pop, and neither is a greeting that has the word.
        let is_wordy = self.words(0..self.tokens.len()).count() > verbs.len() + 1;
        is_prose |=
            is_first && is_wordy && operations.iter().all(|operation| operation.cell.is_none());
        operations.retain(|operation| operation.cell.is_some() || !is_prose);
        Some(operations)
    }

    /// "cannot pop", "nothing to pop", "pop failed", "push-entrance"
    fn is_denied(self, verb: usize) -> bool {
        let back = |by: usize| verb.checked_sub(by).and_then(|index| self.get(index));
        let before = if back(1) == Some(W(Word::To)) { back(2) } else { back(1) };
        let rest = &self.text[self.tokens[verb].at.end..];
        rest.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
            || matches!(before, Some(W(Word::Cannot | Word::Failed)))
            || self.get(verb + 1) == Some(W(Word::Failed))
    }

    /// "pop count", "pop: 5"
    fn is_count(self, verb: usize) -> bool {
        let nearby = verb.saturating_sub(4)..self.tokens.len().min(verb + 4);
        let is_assigned = matches!(
            self.tokens[verb + 1..],
            [Token { lexeme: Mark(':' | '='), .. }, Token { lexeme: Number(_), .. }]
        );
        is_assigned || self.words(nearby).any(|word| word == Word::Count)
    }

    /// "pop, back to (1,1)" and "pop, stack: (1,1)" do not name what is popped.
    fn leads_elsewhere(self, between: Range<usize>) -> bool {
        let has = |wanted| self.words(between.clone()).any(|word| word == wanted);
        let has_pause = self.tokens[between.clone()]
            .first()
            .is_some_and(|token| matches!(token.lexeme, Mark(_)));
        has(Word::To) || (has_pause && (has(Word::Log) || has(Word::Stack)) && !has(Word::From))
    }

    /// The cells of a line that has no operation.
    pub fn path_cells(self) -> Cells {
        let count = self.numbers().count();
        let ends_line = |end: usize| {
            let names_a_move = self
                .tokens
                .get(end)
                .is_some_and(|token| move_named(&self.text[token.at.clone()]).is_some());
            self.skip(end + usize::from(names_a_move), ",.;->→") == self.tokens.len()
        };
        let has_commas = self.tokens.iter().any(|token| token.lexeme == Mark(','));
        let mut cells = self.cells(|numbers, tokens| match *numbers {
            [row, col] if count <= 3 && ends_line(tokens.end) => Some((Cell::new(row, col), None)),
            [row, col, dir] if count == 3 && ends_line(tokens.end) => {
                Some((Cell::new(row, col), Some(dir)))
            }
            [row, col] if count > 3 && tokens.len() == 3 => Some((Cell::new(row, col), None)),
            _ => None,
        });
        if cells.iter().any(|cell| !cell.is_bare) || (count > 3 && cells.len() < 2) {
            cells.retain(|cell| !cell.is_bare);
        }
        if cells.is_empty() && has_commas {
            cells = self.spaced_pairs();
        }
        // "From (1,1) to (6,7): (1,1) (1,2) …"
        if let Some(colon) = self.tokens.iter().position(|token| token.lexeme == Mark(':'))
            && let heading = cells.partition_point(|cell| cell.tokens.end <= colon)
            && heading <= 2
            && cells.len() - heading >= 2
        {
            cells.drain(..heading);
        }
        let is_triple = matches!(&cells[..], [only] if only.is_bare && only.dir.is_some() && only.tokens.len() <= 5);
        let is_bare = cells.iter().all(|cell| cell.is_bare);
        let mention = |found: Found| Mention {
            cell: found.cell,
            dir: found.dir,
            at: self.extent(found.tokens),
            starts_line: false,
        };
        let mut mentions: Vec<Mention> = cells.into_iter().map(mention).collect();
        if let Some(first) = mentions.first_mut() {
            first.starts_line = true;
        }
        Cells { mentions, is_triple, is_bare }
    }

    /// `1,1 2,1 3,1`
    fn spaced_pairs(self) -> Vec<Found> {
        let start = self
            .tokens
            .iter()
            .rposition(|token| token.lexeme == Mark(':'))
            .map_or(0, |colon| colon + 1);
        let pair = |(number, three): (usize, &[Token])| match three {
            [
                Token { lexeme: Number(row), .. },
                Token { lexeme: Mark(','), .. },
                Token { lexeme: Number(col), .. },
            ] => Some(Found {
                cell: Cell::new(*row, *col),
                dir: None,
                tokens: start + 3 * number..start + 3 * number + 3,
                is_bare: true,
            }),
            _ => None,
        };
        self.tokens[start..]
            .chunks(3)
            .enumerate()
            .map(pair)
            .collect::<Option<_>>()
            .unwrap_or_default()
    }
}
