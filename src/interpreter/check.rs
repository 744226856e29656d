//! `check`: one program's output with a full report, or a folder of them with a row each.

use std::io::{self, Write};
use std::path::Path;

use super::files::STANDARD_INPUT;
use super::job::{Aftermath, Done, Job};
use super::{Failure, Files, Interpreter, RunError, Status, Target, state_picture};
use crate::check::{self, Checked, Difference, Ending, Listener, Position, Verdict};
use crate::maze::{Cell, Size};
use crate::problem::Problem;
use crate::render::diagnostic::{self, Severity};
use crate::render::words::{prompt, stepping, verdict};
use crate::render::{Block, Column, Document, Picture, Tile, Tone, Window, json};
use crate::search::Snapshot;
use crate::source::{Explain, Source, Span, Spanned, UNDECODABLE, printable};
use crate::syntax::{FileName, Format, Goal};

/// The part of a maze that is shown around a wrong cell of a path.
const WINDOW: Size = Size { rows: 21, cols: 31 };

/// What a table or a line of JSON says of one file.
struct Mark {
    verdict: &'static str,
    row: [String; 5],
    json: serde_json::Value,
}

impl Mark {
    /// `checked` is an error's message if the file could not be read.
    fn new(problem: &Problem, file: &str, checked: Result<&Checked, &str>) -> Self {
        let known = checked.ok();
        let verdict = known.map_or("unreadable", |checked| checked.verdict.word());
        let step = known
            .and_then(|checked| checked.verdict.position())
            .map(|position| position.step().to_string());
        let fix = known
            .and_then(|checked| checked.fixes.found.first())
            .map(|fix| fix.statements().join("; "));
        let note = checked.map_or_else(str::to_owned, |checked| verdict::summary(problem, checked));
        let file = printable(file);
        let json = json::check(problem, &file, checked);
        Self {
            verdict,
            row: [
                file,
                verdict.to_owned(),
                step.unwrap_or_default(),
                fix.unwrap_or_default(),
                printable(&note),
            ],
            json,
        }
    }
}

impl Interpreter {
    pub(super) fn check(&mut self, name: &FileName, target: Target<'_>) -> Result<(), Failure> {
        let problem = &self.problem(Goal::AsDeclared, target.statement)?;
        let path = Files::locate(name);
        if name.value == "-" || !path.is_dir() {
            let checked =
                self.examine(problem, (name.value != "-").then_some(&path), &name.span)?;
            let source = if name.value == "-" {
                STANDARD_INPUT.to_owned()
            } else {
                path.display().to_string()
            };
            return self.emit(target, |_, job, out| match job.format {
                Format::Text => report(problem, &source, checked, job, out),
                _ => tabulate(&[Mark::new(problem, &name.value, Ok(&checked))], job, out),
            });
        }
        let mut marks = Vec::new();
        for file in Files::list(&path, &name.span)? {
            let shown = file.file_name().unwrap_or_default().to_string_lossy();
            marks.push(match self.examine(problem, Some(&file), &name.span) {
                Ok(checked) => Mark::new(problem, &shown, Ok(&checked)),
                Err(Failure::Fault(fault)) => Mark::new(
                    problem,
                    &shown,
                    Err(&format!("{}: {}", fault.value.message, fault.value.help)),
                ),
                Err(other) => return Err(other),
            });
        }
        if marks.is_empty() {
            return Err(RunError::EmptyFolder.at(name.span.clone()).into());
        }
        self.emit(target, |_, job, out| tabulate(&marks, job, out))
    }

    /// With no file, reads standard input.
    fn examine(
        &mut self,
        problem: &Problem,
        file: Option<&Path>,
        place: &Span,
    ) -> Result<Checked, Failure> {
        let path = file.unwrap_or(Path::new(STANDARD_INPUT));
        let reader: Box<dyn io::Read> = match file {
            Some(file) => Box::new(self.files.open(file, place)?),
            None if self.files.is_stdin_spent => {
                return Err(RunError::StdinSpent.at(place.clone()).into());
            }
            None => {
                self.console.confirm(prompt::TYPE_THE_OUTPUT);
                self.files.is_stdin_spent = !self.console.is_interactive;
                Box::new(io::stdin())
            }
        };
        let heartbeat = self.console.heartbeat();
        let pulse = |operations| heartbeat.beat(operations);
        let mut listener = Listener::new(problem);
        let is_cut = self
            .files
            .read_in_pieces(reader, path, place, |text| listener.hear(text) && pulse(0).is_ok())?;
        pulse(0)?;
        let heard = listener.finish(is_cut);
        let spoilt = heard.undecodable;
        let mut checked = check::judge(problem, heard, &pulse)?;

        // Words in another encoding can turn a trace into a list of cells, and so into a wrong verdict.
        let evidence = &mut checked.evidence;
        let spoilt = match checked.verdict {
            Verdict::Match => None,
            Verdict::Unreadable => evidence.text.find(UNDECODABLE),
            _ => spoilt,
        };
        if let Some(offset) = spoilt {
            let source =
                Source::new(path.display().to_string(), std::mem::take(&mut evidence.text));
            return Err(RunError::Undecodable.at(source.whole().char_at(offset)).into());
        }
        let ran_out = |position: Position| {
            evidence.extent(position).1 as usize + (1 << 17) > evidence.text.len()
        };
        if evidence.ending == Ending::TooLong
            && checked.bug.is_none_or(|bug| bug == check::Bug::StopsEarly)
            && checked.verdict.position().is_some_and(ran_out)
        {
            return Err(RunError::TooLarge(path.to_owned()).at(place.clone()).into());
        }
        Ok(checked)
    }
}

fn aftermath(all_match: bool) -> Done {
    Ok(Aftermath {
        status: if all_match { Status::Ran } else { Status::Mismatch },
        ..Aftermath::default()
    })
}

fn tabulate(marks: &[Mark], job: Job<'_>, out: &mut dyn Write) -> Done {
    let verdicts: Vec<&str> = marks.iter().map(|mark| mark.verdict).collect();
    if job.format == Format::Json {
        marks.iter().try_for_each(|mark| json::line(out, &mark.json))?;
    } else {
        job.document(out, |document| {
            document.add(Block::Table(&[
                Column::left("file"),
                Column::left("verdict"),
                Column::right("step"),
                Column::left("fix"),
                Column::left("note"),
            ]))?;
            marks.iter().try_for_each(|mark| {
                document
                    .row(if mark.verdict == "match" { Tone::Push } else { Tone::Plain }, &mark.row)
            })?;
            Ok(document.say(Tone::Strong, &verdict::tally(&verdicts))?)
        })?;
    }
    aftermath(verdicts.iter().all(|&verdict| verdict == "match"))
}

/// The verdict is this statement's result, so its diagnostic goes to standard output.
fn report(
    problem: &Problem,
    name: &str,
    mut checked: Checked,
    job: Job<'_>,
    out: &mut dyn Write,
) -> Done {
    let lesson = match checked.verdict {
        Verdict::Unreadable => {
            Some(verdict::unreadable(problem, &job.run(&problem.search, &mut ())?))
        }
        _ => verdict::lesson(problem, &checked),
    };
    let is_match = lesson.is_none();
    if let Some(lesson) = lesson {
        let (start, end) =
            checked.verdict.position().map_or((0, 0), |position| checked.evidence.extent(position));
        let place = Source::new(name, std::mem::take(&mut checked.evidence.text))
            .span(start as usize..end as usize);
        writeln!(
            out,
            "{}",
            diagnostic::render(&Spanned::new(lesson, place), Severity::Error, job.style)
        )?;
    }
    job.document(out, |document| {
        if is_match {
            document.say(Tone::Good, &verdict::matched(&checked))?;
        }
        let notes = verdict::reading(problem, &checked)
            .into_iter()
            .chain(verdict::ending(checked.evidence.ending).map(str::to_owned));
        notes.into_iter().try_for_each(|note| document.say(Tone::Plain, &note))?;
        match (&checked.verdict, checked.verdict.position()) {
            (_, Some(Position::Path { path, cell })) => {
                show_path(document, problem, &checked, path, cell)
            }
            (Verdict::Differs(difference) | Verdict::Invalid(_, Some(difference)), _) => {
                show_moment(document, problem, *difference, job)
            }
            _ => Ok(()),
        }
    })?;
    aftermath(is_match)
}

/// The last state on which the program and the search agree, and what the search does next.
fn show_moment(
    document: &mut dyn Document,
    problem: &Problem,
    difference: Difference,
    job: Job<'_>,
) -> Result<(), Failure> {
    let Difference::Operation { index, expected } = difference else { return Ok(()) };
    let step = index as u64;
    document.say(Tone::Plain, &verdict::agreement(problem, step))?;
    document.add(Block::Picture(&state_picture(
        problem,
        &Snapshot::take(&problem.search, step, job.pulse)?,
        job.style.screen,
    )))?;
    let Some(expected) = expected else { return Ok(()) };
    document.say(Tone::Strong, &verdict::next_expected(problem, expected))?;
    let probes =
        stepping::probes(problem, &Snapshot::take(&problem.search, step + 1, job.pulse)?.probes);
    Ok(probes
        .iter()
        .chain([&stepping::conclusion(problem, expected)])
        .try_for_each(|line| document.say(Tone::Plain, line))?)
}

fn show_path(
    document: &mut dyn Document,
    problem: &Problem,
    checked: &Checked,
    path: usize,
    wrong: usize,
) -> Result<(), Failure> {
    let cells: Vec<Cell> = checked
        .evidence
        .paths
        .get(path)
        .into_iter()
        .flatten()
        .take(wrong)
        .map(|mention| mention.cell)
        .collect();
    let Some(&last) = cells.last() else { return Ok(()) };
    let mut picture = Picture::new(problem, Window::around(last, WINDOW, problem.maze().size()));
    picture.add_path(cells.into_iter());
    picture.put(last, Tile::Current);
    document.say(Tone::Plain, verdict::PATH_SO_FAR)?;
    document.add(Block::Picture(&picture))?;
    if let Verdict::Differs(difference) | Verdict::Invalid(_, Some(difference)) = checked.verdict
        && let Difference::Cell { expected: Some((next, _)), index, .. } = difference
        && let Some(sentence) =
            verdict::expected_move(problem, last, next).filter(|_| index == wrong)
    {
        document.say(Tone::Plain, &sentence)?;
    }
    Ok(())
}
