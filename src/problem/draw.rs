//! `maze random`: draws mazes until one suits the rules declared so far.

use std::sync::Arc;

use super::{Declarations, Layout, ProblemError};
use crate::maze::random::Generator;
use crate::search::{Outcome, Pulse};
use crate::source::{Explain, Fault, Span, Spanned};
use crate::syntax::{Goal, RandomMaze};

/// Drawing stops at whichever of these comes first. They may grow, but never shrink: a seed that gave
/// a maze must go on giving it.
const MAX_DRAWS: u64 = 20_000;
const MAX_WORK: u64 = 40_000_000;

pub fn draw(
    declared: &Declarations,
    wanted: &RandomMaze,
    seed: u64,
    statement: &Span,
    pulse: Pulse<'_>,
) -> Result<Layout, Fault> {
    let mut generator = Generator::new(seed);
    let mut next =
        || Layout::Generated(Arc::new(generator.maze(wanted.size, wanted.shape)), Some(seed));
    let Some(range) = &wanted.pops else { return Ok(next()) };

    let (mut fewest, mut most) = (u64::MAX, 0);
    let (mut draws, mut work) = (0, 0);
    let mut misfit = None;
    while draws < MAX_DRAWS && work < MAX_WORK {
        let layout = next();
        draws += 1;
        work += wanted.size.cells() as u64;
        let mut trial = declared.clone();
        trial.set_maze(Spanned::new(layout.clone(), statement.clone()));
        // An entrance declared beforehand may be a wall in one maze and open in the next.
        let Ok(site) = trial.site(statement).map_err(|fault| misfit = Some(fault)) else {
            continue;
        };
        let report =
            trial.problem(Arc::new(site), Goal::AsDeclared, statement)?.search.run(&mut (), pulse);
        if report.outcome == Outcome::Halted {
            return Err(ProblemError::Interrupted.at(statement.clone()).into());
        }
        let pops = report.counts.pops;
        if range.value.contains(&pops) && report.outcome != Outcome::Limit {
            return Ok(layout);
        }
        (fewest, most) = (fewest.min(pops), most.max(pops));
        work += report.counts.operations() / 4;
    }
    let out_of_reach =
        || ProblemError::PopsOutOfReach { draws, fewest, most }.at(range.span.clone()).into();
    Err(misfit.filter(|_| fewest > most).unwrap_or_else(out_of_reach))
}
