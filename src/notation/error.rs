//! Why rows cannot be read as a maze, and what was assumed in reading them.

use crate::maze::{MAX_CELLS, Size};
use crate::source::{Explain, Lesson, printable, undecodable_lesson, visible};
use crate::syntax::SyntaxError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotationError {
    NoMaze,
    Undecodable,
    NotText,
    TooManyCells,
    TooDeep,
    UnclosedBracket,
    OutsideBrackets,
    OutsideQuotes,
    TwoArrays,
    UnknownShape,
    WrongCount { rows: usize, cols: usize, count: usize },
    StatementInside,
    WallList,
    WrongSize(Size),
    NotOneCell(String),
    BlankInPackedRow,
    UnevenRow { line: usize, found: usize, usual: usize },
    UnknownSymbol { symbol: char, walls: String },
    ThinWalls(String),
    TwoFloors { floor: char, walls: String },
}

fn cells(count: usize) -> String {
    if count == 1 { "1 cell".into() } else { format!("{count} cells") }
}

impl Explain for NotationError {
    fn lesson(&self) -> Lesson {
        match self {
            Self::NoMaze => Lesson::new(
                "maze::no_rows",
                "there is no maze here",
                "no rows",
                "write one row a line, with 1 for a wall and 0 for an open cell",
            ),
            Self::Undecodable => undecodable_lesson(),
            Self::NotText => Lesson::new(
                "maze::not_text",
                "this is not the text of a maze",
                "a control character",
                "save the maze as plain text; for UTF-16 with no byte-order mark, add `--encoding utf-16le`",
            ),
            Self::TooManyCells => Lesson::new(
                "limit::cells",
                format!("a maze can have at most {MAX_CELLS} cells"),
                "too many by here",
                "use a smaller maze; the largest square is 4096 × 4096",
            ),
            Self::TooDeep => SyntaxError::TooDeep.lesson(),
            Self::UnclosedBracket => Lesson::new(
                "maze::unclosed_bracket",
                "this bracket is never closed",
                "opened here",
                "close each row, and the array after the last row",
            ),
            Self::OutsideBrackets => Lesson::new(
                "maze::outside_brackets",
                "this stands outside the brackets of the rows",
                "not in a row",
                "put each row in its own brackets, or delete this",
            ),
            Self::OutsideQuotes => Lesson::new(
                "maze::outside_quotes",
                "this stands outside the quotes of the rows",
                "not in a row",
                "put each row in its own quotes, or delete this",
            ),
            Self::TwoArrays => Lesson::new(
                "maze::two_arrays",
                "there are two arrays here, and either could be the maze",
                "the second one",
                "keep one of them, and delete the other or put it between `/*` and `*/`",
            ),
            Self::UnknownShape => Lesson::new(
                "maze::unknown_shape",
                "nothing says where the rows of this list end",
                "one line of cells",
                "write numbers in the declaration, as in `[5][5]`, or put each row on its own line",
            ),
            Self::WrongCount { rows, cols, count } => Lesson::new(
                "maze::wrong_count",
                format!("this list has {}, which do not make {rows} rows of {cols}", cells(*count)),
                cells(*count),
                "mend the list, or the numbers in its declaration",
            ),
            Self::StatementInside => Lesson::new(
                "maze::statement_inside",
                "this statement is inside the maze's braces",
                "not a row",
                "move it below the closing `}`",
            ),
            Self::WallList => Lesson::new(
                "maze::wall_list",
                "these are not rows of a maze",
                "this looks like a cell's row and column",
                "`maze empty` and `toggle` take a list of walls, as in `maze empty 4x6; origin 1; toggle (2,3) (3,5)`",
            ),
            Self::WrongSize(size) => Lesson::new(
                "maze::wrong_size",
                format!("this line is neither a row nor the size of the maze, which is {size}"),
                "does not fit the rows",
                "if it is the size, look for a missing or extra row; if not, delete it, and any row and column numbers",
            ),
            Self::NotOneCell(item) => Lesson::new(
                "maze::not_one_cell",
                format!("`{item}` is not one cell"),
                "several symbols together",
                "write one symbol for each cell, with a blank or a comma between any two",
            ),
            Self::BlankInPackedRow => Lesson::new(
                "maze::blank_in_row",
                "some cells have a blank between them, and others do not",
                "a blank among packed cells",
                "put a blank between all cells or between none; to end a row on the same line, write `;`",
            ),
            Self::UnevenRow { line, found, usual } => Lesson::new(
                "maze::uneven_row",
                format!(
                    "the row on line {line} has {}, but the others have {usual}",
                    cells(*found)
                ),
                cells(*found),
                if found < usual {
                    format!("add {} to this row", cells(usual - found))
                } else {
                    format!("take {} out of this row", cells(found - usual))
                },
            ),
            Self::UnknownSymbol { symbol, walls } => {
                let symbol = visible(*symbol);
                Lesson::new(
                    "maze::unknown_symbol",
                    format!("unknown symbol `{symbol}` in the maze"),
                    "neither a wall nor an open cell",
                    format!(
                        "if it is not a slip, say what it is: `walls \"{walls}{symbol}\"`, `entrance \"{symbol}\"` or `exit \"{symbol}\"`\n\
                         once `walls` is declared, every other symbol is open"
                    ),
                )
            }
            Self::ThinWalls(symbols) => Lesson::new(
                "maze::thin_walls",
                "thin walls, drawn between the cells, are not read",
                "part of a thin wall",
                format!("`walls \"{}\"` reads each character as a cell", printable(symbols)),
            ),
            Self::TwoFloors { floor, walls } => Lesson::new(
                "maze::two_floors",
                format!(
                    "this maze has both spaces and `{floor}`, so a space may or may not be a cell"
                ),
                "a cell, or a slip?",
                format!(
                    "if both are open cells, declare `walls \"{walls}\"`; if not, delete the space"
                ),
            ),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotationWarning {
    SkippedLine,
    SkippedArray,
    BlankRow,
    OneLongRow,
    TwoBlocks,
}

impl Explain for NotationWarning {
    fn lesson(&self) -> Lesson {
        const DECLARE: &str = "if it gives the entrance or the exit, declare that with `entrance (ROW,COL)` or `exit (ROW,COL)`";
        match self {
            Self::SkippedLine => Lesson::new(
                "maze::skipped_line",
                "this line is not a row, and was skipped",
                "skipped",
                DECLARE,
            ),
            Self::SkippedArray => Lesson::new(
                "maze::skipped_array",
                "the largest array was read as the maze, and this one was skipped",
                "skipped",
                DECLARE,
            ),
            Self::BlankRow => Lesson::new(
                "maze::blank_row",
                "this empty line was read as a row of open cells",
                "an open row",
                "if it is not one, delete it",
            ),
            Self::OneLongRow => Lesson::new(
                "maze::long_row",
                "this row is longer than all the others, which were padded with open cells",
                "one cell longer",
                "if that is a slip, take a character out of it",
            ),
            Self::TwoBlocks => Lesson::new(
                "maze::two_blocks",
                "the rows above and below a blank line were read as one maze",
                "this follows a blank line",
                "if they are two mazes, keep one; if not, delete the blank line",
            ),
        }
    }
}
