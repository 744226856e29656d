//! Solves a benchmark maze with the `pathfinding` crate: `pathfinding-peer FILE 4|8 dfs|bfs`.
#![allow(clippy::disallowed_methods, clippy::disallowed_macros)]

use pathfinding::prelude::{bfs, dfs};

const EIGHT: [(i32, i32); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
const FOUR: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [file, moves, method]: [String; 3] =
        std::env::args().skip(1).collect::<Vec<_>>().try_into().map_err(|_| "three arguments")?;
    let text = std::fs::read_to_string(file)?;
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let exit = (rows.len() as i32 - 1, rows[0].len() as i32 - 1);
    let moves: &[(i32, i32)] = if moves == "4" { &FOUR } else { &EIGHT };

    let is_open = |&(row, col): &(i32, i32)| {
        rows.get(row as usize).and_then(|row| row.get(col as usize)) == Some(&b'0')
    };
    let neighbours = |&(row, col): &(i32, i32)| {
        moves.iter().map(move |(down, right)| (row + down, col + right)).filter(is_open)
    };
    let path = match method.as_str() {
        "dfs" => dfs((0, 0), neighbours, |&cell| cell == exit),
        _ => bfs(&(0, 0), neighbours, |&cell| cell == exit),
    };
    println!("{}", path.map_or(0, |path| path.len()));
    Ok(())
}
