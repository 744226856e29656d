//! The binary in a real pseudo-terminal, with an emulator to read its screen.

use std::io::Write;
use std::time::{Duration, Instant};

use expectrl::session::OsSession;

use crate::support::{Folder, command};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// The emulator's screen is tall, so that nothing scrolls off it.
const REMEMBERED_LINES: u16 = 1000;

pub struct Terminal {
    pub session: OsSession,
    emulator: vt100::Parser,
    /// Every byte received, escape codes and all.
    pub raw: Vec<u8>,
}

impl Terminal {
    /// An 80 × 24 terminal. The folder is the home directory too, and so holds the history.
    pub fn open(folder: &Folder, arguments: &[&str]) -> Self {
        let mut command = command(folder.root());
        command
            .args(arguments)
            .env("HOME", folder.root())
            .env_remove("XDG_DATA_HOME")
            .env("TERM", "xterm");
        let mut session = OsSession::spawn(command).unwrap();
        session.get_process_mut().set_window_size(80, 24).unwrap();
        let mut terminal = Self {
            session,
            emulator: vt100::Parser::new(
                REMEMBERED_LINES.try_into().unwrap(),
                80.try_into().unwrap(),
                0,
            ),
            raw: Vec::new(),
        };
        terminal.wait_for_prompt();
        terminal
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        let rows: Vec<String> =
            self.screen().rows(0, 80).map(|row| row.trim_end().to_owned()).collect();
        rows.join("\n").trim_end().to_owned()
    }

    pub fn press(&mut self, keys: &str) {
        self.session.write_all(keys.as_bytes()).unwrap();
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_ready: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        let mut bytes = [0; 1 << 16];
        loop {
            match self.session.try_read(&mut bytes) {
                Ok(length @ 1..) => {
                    self.emulator.process(&bytes[..length]);
                    self.raw.extend_from_slice(&bytes[..length]);
                }
                _ if is_ready(self) => return,
                _ => std::thread::sleep(Duration::from_millis(2)),
            }
            assert!(start.elapsed() < PATIENCE, "waited in vain for {what}:\n{}", self.text());
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |terminal| terminal.text().contains(text));
    }

    /// The line editor turns bracketed paste on each time that it starts to read.
    fn readings(&self) -> usize {
        self.raw.windows(8).filter(|bytes| bytes == b"\x1b[?2004h").count()
    }

    #[track_caller]
    fn wait_for_prompt_after(&mut self, readings: usize) {
        self.wait_until("a prompt", |terminal| {
            terminal.readings() > readings && terminal.screen().cursor_position().1 > 0
        });
    }

    #[track_caller]
    fn wait_for_prompt(&mut self) {
        self.wait_for_prompt_after(0);
    }

    /// Presses keys, waits for the prompt to come `prompts` times, and gives the lines from the old one on.
    #[track_caller]
    pub fn exchange(&mut self, keys: &str, prompts: usize) -> String {
        let (row, readings) = (self.text().lines().count().saturating_sub(1), self.readings());
        self.press(keys);
        self.wait_for_prompt_after(readings + prompts - 1);
        self.text().lines().skip(row).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn enter(&mut self, line: &str) -> String {
        self.exchange(&format!("{line}\r"), 1)
    }

    /// As a terminal that brackets a paste sends it, and then Enter.
    #[track_caller]
    pub fn paste(&mut self, text: &str) -> String {
        self.enter(&format!("\x1b[200~{text}\x1b[201~"))
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) {
        self.wait_until("the end", |terminal| {
            !terminal.session.get_process().is_alive().unwrap_or(false)
        });
    }
}
