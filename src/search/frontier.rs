//! Search in which a stack or a queue holds all the cells that wait their turn.
//!
//! What is stored is not the path. Each element notes who pushed it, and the path is that chain.

use std::collections::VecDeque;

use super::board::{Marks, Place};
use super::tracer::{Frame, Tracer};
use super::{Duplicates, ExitTest, Mark, Method, Observer, Outcome, Reason, Rules};

/// How a cell was reached: by which move, from which entry of the list of expanded cells.
#[derive(Clone, Copy)]
struct Link {
    pusher: u32,
    via: u8,
}

/// The entrance's link, which no one follows.
const FROM_NOWHERE: Link = Link { pusher: 0, via: 0 };

#[inline(always)]
pub(super) fn search<O: Observer>(
    board: &mut Marks<'_>,
    rules: Rules,
    store: &mut Tracer<'_, O>,
) -> Result<(), Outcome> {
    let mut waiting: VecDeque<(Place, Link)> = VecDeque::new();
    let mut expanded: Vec<Link> = Vec::new();

    let (mut here, mut link) = (board.entrance, FROM_NOWHERE);
    if rules.mark_entrance {
        board.mark(here);
    }
    store.stand_on(here);
    if rules.push_entrance {
        store.push(Frame::new(here, 0), Reason::Entrance)?;
        store.pop(Frame::new(here, 0), Reason::Take)?;
    }
    if board.is_exit(here) {
        return store.report_path(Vec::new());
    }

    while !board.is_exit(here) {
        if rules.mark == Mark::Pop {
            board.mark(here);
        }
        store.count_expansion();
        let pusher = expanded.len() as u32;
        expanded.push(link);

        for via in 0..board.move_count() {
            let next = store.probe(board, here, via)?;
            if !board.is_open_and_unmarked(next) {
                continue;
            }
            let link = Link { pusher, via };
            if board.is_exit(next) && rules.exit_test == ExitTest::Probe {
                return store.report_path(follow(link, &expanded));
            }
            match rules.mark {
                Mark::Push => board.mark(next),
                Mark::Pop => board.note_reached(next),
            }
            store.push(Frame::new(next, 0), board.arrival(next, via))?;
            waiting.push_back((next, link));
        }
        store.finish(board, here);

        (here, link) = loop {
            let next = if rules.search == Method::Queue {
                waiting.pop_front()
            } else {
                waiting.pop_back()
            };
            let Some((place, link)) = next else { return Ok(()) };
            let duplicate = rules.mark == Mark::Pop && board.is_marked(place);
            if duplicate && rules.duplicates == Duplicates::Skip {
                store.pop(Frame::new(place, 0), Reason::Skip)?;
                continue;
            }
            store.stand_on(place);
            store.pop(
                Frame::new(place, 0),
                if duplicate { Reason::TakeAgain } else { Reason::Take },
            )?;
            break (place, link);
        };
    }
    store.report_path(follow(link, &expanded))
}

/// The moves from the entrance, which is the first cell expanded, to the cell with this link.
fn follow(mut link: Link, expanded: &[Link]) -> Vec<u8> {
    let mut taken = vec![link.via];
    while link.pusher != 0 {
        link = expanded[link.pusher as usize];
        taken.push(link.via);
    }
    taken.reverse();
    taken
}
