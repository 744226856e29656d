//! The page in headless Chromium, driven through `chromedriver`. `.ci/run` installs both.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::stepping::states;
use crate::support::{Folder, read};

const LEFT: &str = "\u{e012}";
const RIGHT: &str = "\u{e014}";
const HOME: &str = "\u{e011}";
const END: &str = "\u{e010}";

/// Just enough of the WebDriver protocol.
struct Browser {
    driver: Child,
    port: u16,
    session: String,
}

impl Browser {
    fn start() -> Self {
        let mut driver = Command::new("chromedriver")
            .arg("--port=0")
            .stdout(Stdio::piped())
            .spawn()
            .expect("chromedriver is on the PATH");
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines
            .find_map(|line| {
                line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok()
            })
            .unwrap();
        let mut browser = Self { driver, port, session: String::new() };

        let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";
        let mut arguments: Vec<&str> = quiet.split(' ').chain(["--window-size=1366,900"]).collect();
        // Chromium refuses to start as root with its sandbox on.
        if Command::new("id").arg("-u").output().is_ok_and(|user| user.stdout == b"0\n") {
            arguments.push("--no-sandbox");
        }
        let session = browser.call("POST", "", json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": { "args": arguments } } } }));
        browser.session = format!("/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    fn call(&self, method: &str, path: &str, body: Value) -> Value {
        let mut stream = BufReader::new(TcpStream::connect(("127.0.0.1", self.port)).unwrap());
        let (body, session) = (body.to_string(), &self.session);
        write!(stream.get_mut(), "{method} /session{session}{path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        let headers: Vec<String> = stream
            .by_ref()
            .lines()
            .map(|line| line.unwrap().to_lowercase())
            .take_while(|line| !line.is_empty())
            .collect();
        let length = headers
            .iter()
            .find_map(|header| header.strip_prefix("content-length:")?.trim().parse().ok())
            .unwrap();
        let mut reply: Value = serde_json::from_reader(stream.take(length)).unwrap();
        assert!(headers[0].contains(" 200 "), "{path}: {reply}");
        reply["value"].take()
    }

    fn on_element(&self, selector: &str, action: &str, body: Value) {
        let found =
            self.call("POST", "/element", json!({ "using": "css selector", "value": selector }));
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.call("POST", &format!("/element/{id}/{action}"), body);
    }

    fn click(&self, selector: &str) {
        self.on_element(selector, "click", json!({}));
    }

    fn press(&self, keys: &str) {
        self.on_element("body", "value", json!({ "text": keys }));
    }

    fn evaluate(&self, expression: &str) -> Value {
        self.call(
            "POST",
            "/execute/sync",
            json!({ "script": format!("return {expression}"), "args": [] }),
        )
    }

    fn step(&self) -> usize {
        self.evaluate("Number(position.textContent.split(' ')[1])").as_u64().unwrap() as usize
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        if !self.session.is_empty() {
            self.call("DELETE", "", json!({}));
        }
        let _ = self.driver.kill().and_then(|()| self.driver.wait());
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_page_shows_the_json_traces_stack_however_it_is_driven() {
    let browser = Browser::start();
    for (maze, rules) in [
        ("eight-way", ""),
        ("four-way", "origin 1; entrance (2,2); exit (11,11)"),
        ("four-way", "using li-queue"),
    ] {
        let folder = Folder::new().with("m.maze", read(&format!("examples/{maze}.maze")));
        let states = states(
            &folder.run(&["m.maze", "-e", rules, "-e", "trace to page.html; trace as json"]).json(),
        );
        let last = states.len() - 1;
        let assert_at = |step: usize| {
            let shown = browser.evaluate("[...document.querySelectorAll('#stack li')].map(li => [+li.dataset.row, +li.dataset.col])");
            assert_eq!((browser.step(), shown), (step, json!(states[step])), "{maze} {rules}");
        };
        browser.call(
            "POST",
            "/url",
            json!({ "url": format!("file://{}#step=12", folder.path("page.html").display()) }),
        );
        assert_at(12);

        browser.click("#forward");
        assert_at(13);
        browser.click("#back");
        browser.press(LEFT);
        assert_at(11);
        assert_eq!(browser.evaluate("location.hash"), "#step=11");
        browser.click("tbody tr:nth-child(14)");
        assert_at(14);
        assert_eq!(
            browser.evaluate(
                "reason.textContent.includes(document.querySelector('tr.now').cells[3].textContent)"
            ),
            true
        );

        // A click lands in the middle of the slider.
        browser.click("#slider");
        assert!(browser.step().abs_diff(last / 2) <= 1);
        assert_at(browser.step());

        browser.press(HOME);
        for step in 0..=last {
            assert_at(step);
            browser.press(RIGHT);
        }
        browser.press(&format!("{HOME}{END}{LEFT}{LEFT} "));
        let has_played_out = (0..1000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            browser.evaluate("play.textContent") == "Play"
        });
        assert!(has_played_out);
        assert_at(last);
    }
}
