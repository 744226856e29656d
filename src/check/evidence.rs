//! What a program's output says, in the maze's own coordinates.

use super::legality::judge_paths;
use super::{Ending, Heard, Position, Violation, walks};
use crate::maze::Cell;
use crate::problem::Problem;
use crate::search::Kind;

/// A printed operation. `at` is its byte range in the output.
#[derive(Clone, Copy, Debug)]
pub struct Op {
    pub kind: Kind,
    /// A pop may leave it out.
    pub cell: Option<Cell>,
    pub dir: Option<i32>,
    pub at: (u32, u32),
}

/// A printed cell.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub cell: Cell,
    pub dir: Option<i32>,
    pub at: (u32, u32),
    pub starts_line: bool,
}

/// How the program's numbers are taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// As (column, row).
    pub swapped: bool,
    pub other_origin: bool,
}

impl Reading {
    /// In the order in which they are tried.
    pub const ALL: [Self; 4] = [
        Self { swapped: false, other_origin: false },
        Self { swapped: true, other_origin: false },
        Self { swapped: false, other_origin: true },
        Self { swapped: true, other_origin: true },
    ];

    pub(super) fn apply(self, problem: &Problem, written: Cell) -> Cell {
        let origin = if self.other_origin { problem.origin().other() } else { problem.origin() };
        origin.read(if self.swapped { written.swapped() } else { written })
    }

    /// The value of `reading` in JSON.
    pub fn keys(self, problem: &Problem) -> Vec<&'static str> {
        let origin = ["origin-1", "origin-0"][problem.origin().number() as usize];
        [(self.swapped, "swapped"), (self.other_origin, origin)]
            .into_iter()
            .filter_map(|(used, key)| used.then_some(key))
            .collect()
    }
}

#[derive(Debug)]
pub struct Evidence {
    pub text: String,
    pub reading: Reading,
    pub ending: Ending,
    pub trace: Vec<Op>,
    /// Each from the entrance onward, with or without its exit.
    pub paths: Vec<Vec<Mention>>,
    /// Where the program says that there is no path.
    pub denial: Option<(u32, u32)>,
}

impl Evidence {
    pub fn is_empty(&self) -> bool {
        self.trace.is_empty() && self.paths.is_empty() && self.denial.is_none()
    }

    /// The text at a position or, past the end, the last that was printed before it.
    pub fn extent(&self, position: Position) -> (u32, u32) {
        fn nearest<T>(items: &[T], index: usize) -> Option<&T> {
            items.get(index).or(items.last())
        }
        let found = match position {
            Position::Trace(index) => nearest(&self.trace, index).map(|operation| operation.at),
            Position::Path { path, cell } => {
                let cell = if path < self.paths.len() { cell } else { usize::MAX };
                nearest(&self.paths, path)
                    .and_then(|path| nearest(path, cell))
                    .map(|mention| mention.at)
            }
        };
        found.or(self.denial).unwrap_or_default()
    }
}

/// Takes the first reading under which the output is legal. If there is none, it stays as written,
/// unless another reading gets much further.
pub(super) fn gather(problem: &Problem, mut heard: Heard) -> (Evidence, Option<Violation>) {
    let mentions = walks::path_mentions(problem, &heard);
    let progress = |violation: &Violation| match violation.position {
        Position::Trace(index) => index,
        Position::Path { path, cell } => heard.trace.len() + path + cell,
    };
    let mut best: Option<(Reading, Vec<Vec<Mention>>, Option<Violation>)> = None;
    for (reading, in_trace) in Reading::ALL.into_iter().zip(heard.violations) {
        let paths = if mentions.is_empty() {
            follow_routes(problem, &heard)
        } else {
            walks::paths(problem, &heard, &mentions, reading)
        };
        let violation =
            in_trace.or_else(|| judge_paths(problem, &paths, heard.ending == Ending::Complete));
        let is_better = match (&best, &violation) {
            (Some((.., Some(known))), Some(violation)) => {
                progress(violation) > 2 * progress(known) + 2
            }
            _ => true,
        };
        if is_better {
            best = Some((reading, paths, violation));
        }
        if violation.is_none() {
            break;
        }
    }
    let (reading, paths, violation) = best.unwrap_or_default();
    for operation in &mut heard.trace {
        operation.cell = operation.cell.map(|cell| reading.apply(problem, cell));
    }
    let denial = heard.denial.filter(|_| paths.is_empty());
    (
        Evidence {
            text: heard.text,
            reading,
            ending: heard.ending,
            trace: heard.trace,
            paths,
            denial,
        },
        violation,
    )
}

fn follow_routes(problem: &Problem, heard: &Heard) -> Vec<Vec<Mention>> {
    let mention = |cell, at| Mention { cell, dir: None, at, starts_line: false };
    let follow = |route: &super::route::Route| {
        let mut cell = problem.maze().entrance;
        let entrance = mention(cell, route[0].1);
        let onward = route.iter().map(|&(by, at)| {
            cell = cell.step(by);
            mention(cell, at)
        });
        [entrance].into_iter().chain(onward).collect()
    };
    heard.routes.iter().map(follow).collect()
}
