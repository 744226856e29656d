//! The operations in a line of a trace.

use std::ops::Range;

use super::Op;
use super::line::{Found, Line};
use super::token::Lexeme::{Mark, Number, Word as W};
use super::token::{Token, Word};
use crate::maze::Cell;
use crate::search::Kind;

/// The most words that can stand between an operation and its cell.
const FURTHEST_CELL: usize = 8;

impl Line<'_> {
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
}
