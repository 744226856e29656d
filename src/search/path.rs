//! Depth-first search in which the stack is the path so far.
//!
//! | `current` | Entering a cell    | Leaving it | At a dead end          |
//! |-----------|--------------------|------------|------------------------|
//! | `top`     | push it            |            | pop it                 |
//! | `repush`  | push it            |            | pop it                 |
//! | `held`    |                    | push it    | pop the cell before it |
//! | `each`    | push it and pop it | push it    | pop the cell before it |

use std::hint::cold_path;

use super::board::Marks;
use super::tracer::{Frame, Tracer};
use super::{Current, ExitTest, Observer, Outcome, Paths, Reason, Rules};

// A const parameter cannot be an enum, so `Current` comes as its number.
pub(super) const TOP: u8 = Current::Top as u8;
pub(super) const REPUSH: u8 = Current::Repush as u8;
pub(super) const HELD: u8 = Current::Held as u8;
pub(super) const EACH: u8 = Current::Each as u8;

#[inline(always)]
pub(super) fn search<O: Observer, const CURRENT: u8>(
    board: &mut Marks<'_>,
    rules: Rules,
    stack: &mut Tracer<'_, O>,
) -> Result<(), Outcome> {
    let current_is_on_stack = CURRENT == TOP || CURRENT == REPUSH;
    // The move taken from each cell before the current one. It is all that the stack needs to hold,
    // since undoing a move gives the cell that it came from.
    let mut taken: Vec<u8> = Vec::new();

    let mut here = Frame::new(board.entrance, rules.first_move);
    if rules.mark_entrance {
        board.mark(here.place);
    }
    enter::<O, CURRENT>(stack, here, Reason::Entrance)?;
    if CURRENT == HELD && rules.push_entrance {
        stack.push(here, Reason::Entrance)?;
        stack.pop(here, Reason::Take)?;
    }
    let mut came_back = false;

    'cell: loop {
        let at_exit = !came_back && board.is_exit(here.place);
        if at_exit {
            cold_path();
            if rules.paths == Paths::First {
                return stack.report_path(taken);
            }
            stack.report_path(taken.clone())?;
            here.cursor += u8::from(CURRENT == REPUSH);
        } else {
            if !came_back {
                stack.count_expansion();
            }
            let first = if came_back && rules.rescan { 0 } else { here.cursor };
            for via in first..board.move_count() {
                if CURRENT == REPUSH {
                    let before = here;
                    here.cursor = via + 1;
                    if came_back || via > first {
                        stack.pop(before, Reason::Turn { via })?;
                        stack.push(here, Reason::Turn { via })?;
                    }
                }

                let next = stack.probe(board, here.place, via)?;
                if !board.is_open_and_unmarked(next) {
                    continue;
                }
                let leaving = Frame::new(here.place, via + 1);

                if board.is_exit(next) && rules.exit_test != ExitTest::Arrive {
                    cold_path();
                    let pushes = rules.exit_test == ExitTest::ProbePush;
                    if pushes {
                        stack.push(leaving, Reason::Leave { via })?;
                        stack.push(Frame::new(next, 0), Reason::Exit { via })?;
                    }
                    taken.push(via);
                    if rules.paths == Paths::First {
                        return stack.report_path(taken);
                    }
                    stack.report_path(taken.clone())?;
                    taken.pop();
                    if pushes {
                        stack.pop(Frame::new(next, 0), Reason::MorePaths)?;
                        stack.pop(leaving, Reason::Resume { via })?;
                    }
                    continue;
                }

                // Go forward.
                board.mark(next);
                taken.push(via);
                if current_is_on_stack {
                    stack.edit_top(leaving.cursor);
                } else {
                    stack.stand_on(next);
                    stack.push(leaving, Reason::Leave { via })?;
                }
                here = Frame::new(next, 0);
                enter::<O, CURRENT>(stack, here, board.arrival(next, via))?;
                came_back = false;
                continue 'cell;
            }
        }

        // A dead end: go back.
        stack.finish(board, here.place);
        if rules.unmark {
            board.unmark(here.place);
        }
        let why = if at_exit { Reason::MorePaths } else { Reason::DeadEnd };
        let Some(via) = taken.pop() else {
            return if current_is_on_stack { stack.pop(here, why) } else { Ok(()) };
        };
        let before = Frame::new(board.before(here.place, via), via + 1);
        stack.stand_on(before.place);
        if current_is_on_stack {
            stack.pop(here, why)?;
        } else {
            stack.pop(before, Reason::Resume { via })?;
        }
        here = before;
        came_back = true;
    }
}

/// Makes a cell the current one.
#[inline(always)]
fn enter<O: Observer, const CURRENT: u8>(
    stack: &mut Tracer<'_, O>,
    frame: Frame,
    why: Reason,
) -> Result<(), Outcome> {
    stack.stand_on(frame.place);
    match CURRENT {
        TOP => stack.push(frame, why),
        // The element names the move that is about to be tried.
        REPUSH => stack.push(Frame::new(frame.place, frame.cursor + 1), why),
        EACH => {
            stack.push(frame, why)?;
            stack.pop(frame, Reason::Take)
        }
        _ => Ok(()),
    }
}
