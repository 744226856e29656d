//! The cells in a line that may belong to a path.

use super::Mention;
use super::line::{Found, Line};
use super::token::Lexeme::{Mark, Number};
use super::token::Token;
use crate::maze::Cell;
use crate::syntax::move_named;

/// The cells of a line that has no operation.
pub(super) struct Cells {
    pub mentions: Vec<Mention>,
    /// Three plain numbers, of which either the first is an index or the last is a direction.
    pub is_triple: bool,
    /// With no brackets and no names.
    pub is_bare: bool,
}

impl Line<'_> {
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
