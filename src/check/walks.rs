//! Picks the paths out of all the cells that a program printed.

use std::collections::HashSet;

use super::listener::{CellLine, Topic};
use super::{Heard, Mention, Reading};
use crate::maze::{Cell, Move};
use crate::problem::Problem;
use crate::search::{Kind, Paths};

/// The cells that belong to paths, as written.
pub(super) fn path_mentions(problem: &Problem, heard: &Heard) -> Vec<Mention> {
    let wants_all = problem.search.rules.paths == Paths::All;
    if let Some(chain) = chain_of_moves(heard) {
        return chain;
    }
    let mut lines: Vec<&CellLine> =
        heard.cell_lines.iter().filter(|line| line.topic != Topic::Remark).collect();
    drop_echoed_input(problem, heard, &mut lines);
    drop_stack_dumps(heard, &mut lines);

    if let Some(last_push) = heard.trace.iter().rposition(|operation| operation.kind == Kind::Push)
    {
        // What is printed all through the search is not its result, unless results come all through it.
        let is_early = |line: &CellLine| line.operations_before <= last_push;
        let is_path = |line: &CellLine| wants_all || ends_near_an_exit(problem, heard, line);
        let early = || lines.iter().filter(|line| is_early(line));
        let results: HashSet<u64> =
            early().filter(|line| is_path(line)).map(|line| line.wording).collect();
        let mut chatter: HashSet<u64> =
            early().filter(|line| !is_path(line)).map(|line| line.wording).collect();
        chatter.retain(|wording| !results.contains(wording) || !wants_all);
        lines.retain(|line| line.topic == Topic::Plain && !chatter.contains(&line.wording));
    } else if lines.iter().any(|line| line.topic == Topic::Plain) {
        lines.retain(|line| line.topic == Topic::Plain);
    } else if let [.., before, last] = lines[..]
        && before.mentions.len() > 1
        && heard.mentions[before.mentions.start].cell == heard.mentions[last.mentions.start].cell
    {
        // The whole stack after each step: the last one is the result.
        lines = vec![last];
    }

    let has_indexes = counts_up(
        lines
            .iter()
            .filter(|line| line.is_triple)
            .map(|line| heard.mentions[line.mentions.start].cell.row),
    );
    let mentions_of = |line: &CellLine| {
        let shift = line.is_triple && has_indexes;
        heard.mentions[line.mentions.clone()].iter().map(move |&mention| match mention.dir {
            Some(col) if shift => {
                Mention { cell: Cell::new(mention.cell.col, col), dir: None, ..mention }
            }
            _ => mention,
        })
    };
    let runs: Vec<Vec<Mention>> = lines
        .chunk_by(|_, next| !next.follows_gap)
        .map(|run| run.iter().flat_map(|line| mentions_of(line)).collect())
        .collect();

    // Beside a real path or a trace, a stray cell or two are an echo of the input or a last word.
    let has_main_part = !heard.trace.is_empty() || runs.iter().any(|run| run.len() > 2);
    let is_stray = |run: &Vec<Mention>| match run[..] {
        [first, second] => !is_one_move(problem, first.cell, second.cell),
        _ => run.len() == 1,
    };
    runs.into_iter().filter(|run| !(has_main_part && is_stray(run))).flatten().collect()
}

fn is_one_move(problem: &Problem, from: Cell, to: Cell) -> bool {
    let is_move = |by: Move| [by, by.swapped()].iter().any(|by| problem.search.moves.contains(by));
    Move::between(from, to).is_some_and(is_move) || Move::between(to, from).is_some_and(is_move)
}

fn ends_near_an_exit(problem: &Problem, heard: &Heard, line: &CellLine) -> bool {
    line.mentions.len() > 1
        && problem.maze().is_exit(problem.origin().read(heard.mentions[line.mentions.end - 1].cell))
}

/// 0, 1, 2, … or 1, 2, 3, …, or the same backward.
fn counts_up(numbers: impl Iterator<Item = i32>) -> bool {
    let mut numbers: Vec<i32> = numbers.collect();
    if numbers.first() > numbers.last() {
        numbers.reverse();
    }
    numbers.len() > 2
        && matches!(numbers[0], 0 | 1)
        && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1)
}

/// A path printed as `(0,0) -> (0,1)`, `(0,1) -> (1,1)`, a move on each line.
fn chain_of_moves(heard: &Heard) -> Option<Vec<Mention>> {
    let moves: Vec<&[Mention]> =
        heard.cell_lines.iter().map(|line| &heard.mentions[line.mentions.clone()]).collect();
    let is_chain = moves.len() > 1
        && moves.iter().all(|cells| cells.len() == 2)
        && moves.windows(2).all(|pair| pair[0][1].cell == pair[1][0].cell);
    (is_chain && heard.trace.is_empty())
        .then(|| [moves[0][0]].into_iter().chain(moves.iter().map(|cells| cells[1])).collect())
}

/// The stack after each step starts with one cell and then two. It is the result only if nothing else is.
fn drop_stack_dumps(heard: &Heard, lines: &mut Vec<&CellLine>) {
    let bottom = |line: &CellLine| heard.mentions[line.mentions.start].cell;
    let [one, two, ..] = lines[..] else { return };
    if heard.trace.is_empty()
        && (one.mentions.len(), two.mentions.len()) == (1, 2)
        && bottom(one) == bottom(two)
    {
        let is_dump = |line: &&CellLine| line.wording == one.wording;
        let last = lines.iter().copied().rfind(is_dump);
        lines.retain(|line| !is_dump(line));
        lines.extend(last.filter(|_| lines.is_empty()));
    }
}

/// The maze's size, its entrance and its exit read as cells, and so do rows of two or three columns.
fn drop_echoed_input(problem: &Problem, heard: &Heard, lines: &mut Vec<&CellLine>) {
    let (maze, size) = (problem.maze(), problem.maze().size());
    let mentions = |line: &CellLine| &heard.mentions[line.mentions.clone()];
    let numbers = |line: &CellLine| {
        mentions(line)
            .iter()
            .flat_map(|mention| [mention.cell.row, mention.cell.col].into_iter().chain(mention.dir))
    };
    if size.cols <= 3 {
        let walls = || maze.grid.rows().flatten().map(i32::from);
        for count in [size.rows, 1] {
            let is_echo =
                |rows: &[&CellLine]| rows.iter().flat_map(|line| numbers(line)).eq(walls());
            if let Some(start) = lines.windows(count).take(1000).position(is_echo) {
                lines.drain(start..start + count);
            }
        }
    }
    // A program that brackets the cells of its path does not also print them as plain numbers.
    if lines
        .iter()
        .filter(|line| !line.is_bare && line.topic == Topic::Plain)
        .map(|line| line.mentions.len())
        .sum::<usize>()
        > 2
    {
        lines.retain(|line| !line.is_bare);
    }
    let lone = |line: &CellLine| if let [only] = mentions(line) { Some(only.cell) } else { None };
    let size = Cell::new(size.rows as i32, size.cols as i32);
    if let [first, next, ..] = lines[..]
        && lone(first) == Some(size)
        && !is_one_move(problem, size, mentions(next)[0].cell)
    {
        lines.remove(0);
    }
    if let [first, second, next, ..] = lines[..]
        && let (Some(entrance), Some(exit)) = (lone(first), lone(second))
        && [entrance, exit].contains(&mentions(next)[0].cell)
        && maze.is_exit(problem.origin().read(exit))
        && !is_one_move(problem, entrance, exit)
    {
        lines.drain(..2);
    }
}

/// The paths under one reading, each from the entrance onward.
pub(super) fn paths(
    problem: &Problem,
    heard: &Heard,
    mentions: &[Mention],
    reading: Reading,
) -> Vec<Vec<Mention>> {
    let maze = problem.maze();
    let wants_all = problem.search.rules.paths == Paths::All;
    let read =
        |mention: &Mention| Mention { cell: reading.apply(problem, mention.cell), ..*mention };
    let is_near_exit =
        |cell: Cell| problem.search.moves.iter().any(|&by| maze.is_exit(cell.step(by)));
    let starts_another = |first: Cell, last: Cell, next: Mention| {
        if first == maze.entrance {
            let is_complete = wants_all
                || maze.is_exit(last)
                || (next.starts_line
                    && is_near_exit(last)
                    && !is_one_move(problem, last, next.cell));
            (next.cell == first && is_complete)
                || (next.cell == last && maze.is_exit(last) && next.starts_line)
        } else {
            last == maze.entrance
                && (wants_all || next.cell == last || next.cell == first || maze.is_exit(next.cell))
        }
    };

    let mut paths: Vec<Vec<Mention>> = Vec::new();
    for next in mentions.iter().map(read) {
        match paths.last_mut() {
            Some(path) if !starts_another(path[0].cell, path[path.len() - 1].cell, next) => {
                path.push(next)
            }
            _ => paths.push(vec![next]),
        }
    }
    for path in &mut paths {
        let (first, last) = (path[0].cell, path[path.len() - 1].cell);
        if first != maze.entrance && (last == maze.entrance || maze.is_exit(first)) {
            path.reverse();
        }
        // "Start at (1,1)" was taken for a remark, but may be the path's own first line.
        let remarks = heard
            .cell_lines
            .iter()
            .filter(|line| line.topic == Topic::Remark && line.mentions.len() == 1);
        if path[0].cell != maze.entrance && is_one_move(problem, maze.entrance, path[0].cell) {
            let entrance = remarks
                .take(4)
                .map(|line| read(&heard.mentions[line.mentions.start]))
                .find(|remark| remark.cell == maze.entrance);
            path.splice(..0, entrance);
        }
    }
    // Programs often print a path once more at the end: the other way round, as the shortest, or just its exit.
    let cells = |path: &[Mention]| {
        path.iter()
            .map(|mention| mention.cell)
            .filter(|&cell| !maze.is_exit(cell))
            .collect::<Vec<_>>()
    };
    if let Some((last, earlier)) = paths.split_last()
        && (maze.exits().len() == 1 || !wants_all)
        && let last = cells(last)
        && earlier.iter().any(|path| last.is_empty() || cells(path) == last)
    {
        paths.pop();
    }
    paths
}
