//! From rows as people write them to a maze.
//!
//! Reading is a pipeline: blank out the comments, unwrap a literal or drop a header, split the cells,
//! and classify the symbols. Each stage decides once for the whole maze, and never retries. The last
//! stage waits until an action needs the maze, since `walls` may be declared after it.

mod cells;
mod comments;
mod error;
mod framing;
mod header;
mod literal;
mod strings;
mod style;
mod symbols;
mod text;

use std::borrow::Cow;

pub use error::{NotationError, NotationWarning};
pub use symbols::{Classified, Legend, Marker};

use crate::maze::{Cell, Size};
use crate::source::{Explain, Span, Spanned, UNDECODABLE};
use cells::Style;
use text::{Row, Text};

type Read<T> = Result<T, Spanned<NotationError>>;
pub type Warnings = Vec<Spanned<NotationWarning>>;

/// A rectangle of symbols whose meanings are not yet decided.
#[derive(Debug)]
pub struct Sheet {
    span: Span,
    /// The span's text with its comments blanked out, if it has any.
    cleaned: Option<String>,
    rows: Vec<Row>,
    style: Style,
    size: Size,
    /// A Moving AI map gives its letters meanings of its own.
    is_moving_ai: bool,
}

/// Where the rows stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    File,
    Block,
}

impl Sheet {
    pub fn read(span: &Span, container: Container, warnings: &mut Warnings) -> Read<Self> {
        let span = strings::inside_triple_quotes(span);
        let cleaned = comments::blank_out(span.text());
        let text = Text { span: &span, clean: &cleaned };
        if let Some(offset) =
            memchr::memmem::find(cleaned.as_bytes(), UNDECODABLE.to_string().as_bytes())
        {
            return Err(NotationError::Undecodable.at(span.char_at(offset)));
        }

        let (rows, header) = match literal::unwrap(text, warnings)? {
            Some(rows) => (rows, header::Header::default()),
            None => header::drop(
                text,
                comments::drop_gutter(text, text.lines(container)?),
                container,
                warnings,
            )?,
        };
        let (rows, is_quoted) = strings::unquote(text, rows)?;
        let (rows, style) = style::choose(text, rows, is_quoted, warnings)?;
        let size = cells::measure(text, &rows, style)?;
        header.confirm(text, size)?;

        let cleaned = match cleaned {
            Cow::Owned(cleaned) => Some(cleaned),
            Cow::Borrowed(_) => None,
        };
        Ok(Self { span, cleaned, rows, style, size, is_moving_ai: header.is_moving_ai })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Where a cell of the maze is written; for a cell that pads a short row, that row.
    pub fn place_of(&self, cell: Cell) -> Span {
        let text = self.text();
        let row = text.of(self.rows[cell.row as usize]);
        let (mut written, mut col) = (row, 0);
        let _infallible = cells::each_cell(row, self.style, |item| {
            if col == cell.col {
                written = item.written;
            }
            col += 1;
            Ok(())
        });
        text.place(written)
    }

    fn text(&self) -> Text<'_> {
        Text { span: &self.span, clean: self.cleaned.as_deref().unwrap_or(self.span.text()) }
    }
}
