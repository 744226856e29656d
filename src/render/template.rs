//! Fills in the template of a `print`, which can have millions of items.
//!
//! Short texts and small numbers are worked out beforehand in arrays of one size. Copying one is then
//! a single instruction, where copying a slice is a call.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::maze::{Cell, Move};
use crate::search::Kind;
use crate::syntax::{Field, Piece, Template};

const CHUNK: usize = 16;
const FLUSH_AT: usize = 1 << 16;
const MOST_PREPARED_NUMBERS: usize = 10_000;

/// What the fields of one item stand for. Its cell is numbered as the user does.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub index: u64,
    pub cell: Cell,
    pub dir: i32,
    pub leaving: Option<Move>,
    pub kind: Kind,
    pub depth: u64,
    pub value: &'a str,
}

impl Item<'_> {
    pub const BLANK: Self = Self {
        index: 0,
        cell: Cell::new(0, 0),
        dir: 0,
        leaving: None,
        kind: Kind::Push,
        depth: 0,
        value: "",
    };
}

#[derive(Clone, Copy)]
struct Chunk {
    bytes: [u8; CHUNK - 1],
    length: u8,
}

impl Chunk {
    fn new(text: &[u8]) -> Self {
        let mut bytes = [0; CHUNK - 1];
        bytes[..text.len()].copy_from_slice(text);
        Self { bytes, length: text.len() as u8 }
    }

    #[inline(always)]
    fn append_to(&self, buffer: &mut Vec<u8>) {
        let end = buffer.len() + usize::from(self.length);
        buffer.extend_from_slice(&self.bytes);
        buffer.truncate(end);
    }
}

enum Step {
    Text(Chunk),
    /// A field, its padding and the text after it, for each small value of the field.
    Prepared {
        field: Field,
        width: u16,
        after: Chunk,
        table: Vec<Chunk>,
    },
}

pub struct Printer<'a> {
    out: &'a mut dyn Write,
    steps: Vec<Step>,
    /// What stands between two items of a list.
    joint: Vec<Step>,
    buffer: Vec<u8>,
    is_list_open: bool,
}

fn plain_steps(text: &[u8]) -> impl Iterator<Item = Step> {
    text.chunks(CHUNK - 1).map(|chunk| Step::Text(Chunk::new(chunk)))
}

/// The field's value as an index into its table.
#[inline(always)]
fn key(field: Field, item: &Item<'_>) -> usize {
    match field {
        Field::Row => item.cell.row as usize,
        Field::Col => item.cell.col as usize,
        Field::Dir => (item.dir + 1) as usize,
        Field::Op => item.kind as usize,
        _ => usize::MAX,
    }
}

fn prepare(field: Field, width: u16, after: Chunk, numbers: usize) -> Vec<Chunk> {
    let count = match field {
        Field::Row | Field::Col => numbers.min(MOST_PREPARED_NUMBERS),
        Field::Dir => 12,
        Field::Op => 2,
        _ => 0,
    };
    let mut text = Vec::new();
    let chunk = |key: i32| {
        let kind = if key == Kind::Push as i32 { Kind::Push } else { Kind::Pop };
        text.clear();
        append_field(
            &mut text,
            field,
            width,
            &Item { cell: Cell::new(key, key), dir: key - 1, kind, ..Item::BLANK },
        );
        after.append_to(&mut text);
        (text.len() < CHUNK).then(|| Chunk::new(&text))
    };
    (0..count as i32).map_while(chunk).collect()
}

#[inline(never)]
fn append_field(buffer: &mut Vec<u8>, field: Field, width: u16, item: &Item<'_>) {
    let mut digits = itoa::Buffer::new();
    let offset;
    let text = match field {
        Field::Row => digits.format(item.cell.row),
        Field::Col => digits.format(item.cell.col),
        Field::FromZero => digits.format(item.index),
        Field::FromOne => digits.format(item.index + 1),
        Field::Dir => digits.format(item.dir),
        Field::Depth => digits.format(item.depth),
        Field::Op => item.kind.word(),
        Field::Value => item.value,
        Field::Move | Field::Letter | Field::Arrow => {
            let name = item.leaving.map_or(
                Some(""),
                match field {
                    Field::Letter => Move::letter,
                    Field::Arrow => Move::arrow,
                    _ => Move::compass,
                },
            );
            // A longer move has no name but its offset.
            offset = item.leaving.filter(|_| name.is_none()).map(|by| by.to_string());
            name.or(offset.as_deref()).unwrap_or_default()
        }
    };
    if width > 0 {
        buffer.resize(buffer.len() + usize::from(width).saturating_sub(text.width()), b' ');
    }
    buffer.extend_from_slice(text.as_bytes());
}

impl<'a> Printer<'a> {
    /// Rows and columns are less than `numbers`. Without `join`, each item has its own line.
    pub fn new(
        out: &'a mut dyn Write,
        template: &Template,
        join: Option<&str>,
        numbers: usize,
    ) -> Self {
        let mut steps = Vec::new();
        let mut pieces = template.pieces.iter().peekable();
        while let Some(piece) = pieces.next() {
            match *piece {
                Piece::Text(ref text) => steps.extend(plain_steps(text.as_bytes())),
                Piece::Field(field, width) => {
                    let after = match pieces
                        .next_if(|next| matches!(next, Piece::Text(text) if text.len() < CHUNK / 2))
                    {
                        Some(Piece::Text(text)) => Chunk::new(text.as_bytes()),
                        _ => Chunk::new(b""),
                    };
                    // A template with very many fields would spend longer preparing than printing.
                    let table =
                        prepare(field, width, after, if steps.len() < 32 { numbers } else { 0 });
                    steps.push(Step::Prepared { field, width, after, table });
                }
            }
        }
        let joint = plain_steps(join.unwrap_or("\n").as_bytes()).collect();
        Self { out, steps, joint, buffer: Vec::new(), is_list_open: false }
    }

    #[inline(always)]
    pub fn item(&mut self, item: &Item<'_>) -> io::Result<()> {
        // Flushing before an item, and not after it, leaves the last byte for `end_list` to see.
        if self.buffer.len() >= FLUSH_AT {
            self.send()?;
        }
        let joint = if self.is_list_open { &self.joint[..] } else { &[] };
        self.is_list_open = true;
        for steps in [joint, &self.steps] {
            for step in steps {
                match step {
                    Step::Text(chunk) => chunk.append_to(&mut self.buffer),
                    Step::Prepared { field, width, after, table } => {
                        match table.get(key(*field, item)) {
                            Some(chunk) => chunk.append_to(&mut self.buffer),
                            None => {
                                append_field(&mut self.buffer, *field, *width, item);
                                after.append_to(&mut self.buffer);
                            }
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Ends the line, unless the template already has.
    pub fn end_list(&mut self) {
        if std::mem::take(&mut self.is_list_open) && self.buffer.last() != Some(&b'\n') {
            self.buffer.push(b'\n');
        }
    }

    fn send(&mut self) -> io::Result<()> {
        let written = self.out.write_all(&self.buffer);
        self.buffer.clear();
        written
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.send()?;
        self.out.flush()
    }
}
