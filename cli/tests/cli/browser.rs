//! Headless Chromium, driven through `chromedriver`.

use crate::served::Server;
use serde_json::{Value, json};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Browser {
    driver: Server,
    session: String,
}

fn is_root() -> bool {
    Command::new("id")
        .arg("-u")
        .output()
        .is_ok_and(|output| output.stdout.trim_ascii() == b"0")
}

impl Browser {
    pub fn open(server: &Server) -> Self {
        let driver = Server::start(
            Command::new("chromedriver").arg("--port=0"),
            "successfully on port ",
        );
        let mut args = vec![
            "--headless",
            "--window-size=1440,900",
            "--disable-gpu",
            "--disable-quic",
            "--disable-dev-shm-usage",
            "--disable-component-update",
        ];
        // Chromium will not start as root with its sandbox.
        args.extend(is_root().then_some("--no-sandbox"));
        let (status, answer) = driver.post(
            "/session",
            json!({"capabilities": {"alwaysMatch": {"timeouts": {"pageLoad": PATIENCE.as_millis() as u64}, "goog:chromeOptions": {"args": args}}}}),
        );
        assert_eq!(status, 200, "{answer}");
        let browser = Self {
            session: format!(
                "/session/{}",
                answer["value"]["sessionId"].as_str().unwrap()
            ),
            driver,
        };
        browser.call(
            "url",
            json!({"url": format!("http://127.0.0.1:{}/", server.port)}),
        );
        browser
    }

    #[track_caller]
    fn call(&self, path: &str, body: Value) -> Value {
        let (status, mut answer) = self.driver.post(&format!("{}/{path}", self.session), body);
        assert_eq!(status, 200, "{answer}");
        answer["value"].take()
    }

    /// The value of a JavaScript expression, in which `$` finds an element.
    #[track_caller]
    pub fn evaluate(&self, expression: &str) -> Value {
        let script = format!(
            "const $ = (selector) => document.querySelector(selector); return {expression}"
        );
        self.call("execute/sync", json!({"script": script, "args": []}))
    }

    #[track_caller]
    pub fn wait_for(&self, expression: &str) {
        let start = Instant::now();
        while self.evaluate(&format!("Boolean({expression})")) != true {
            assert!(
                start.elapsed() < PATIENCE,
                "{expression} never held on:\n{}",
                self.evaluate("document.body.innerText")
            );
            thread::sleep(Duration::from_millis(20));
        }
    }

    #[track_caller]
    pub fn wait_for_text(&self, selector: &str, text: &str) {
        self.wait_for(&format!("$({selector:?})?.textContent.includes({text:?})"));
    }

    /// Presses the mouse in the middle of an element, and lets go `pixels` to the right.
    #[track_caller]
    pub fn drag(&self, selector: &str, pixels: i64) {
        self.wait_for(&format!("$({selector:?})"));
        let place = self.evaluate(&format!("$({selector:?}).getBoundingClientRect()"));
        let middle = |from: &str, size: &str| {
            (place[from].as_f64().unwrap() + place[size].as_f64().unwrap() / 2.0) as i64
        };
        let to = |pixels| json!({"type": "pointerMove", "x": middle("x", "width") + pixels, "y": middle("y", "height")});
        let actions = [
            to(0),
            json!({"type": "pointerDown", "button": 0}),
            to(pixels),
            json!({"type": "pointerUp", "button": 0}),
        ];
        self.call(
            "actions",
            json!({"actions": [{"type": "pointer", "id": "mouse", "actions": actions}]}),
        );
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.drag(selector, 0);
    }

    #[track_caller]
    pub fn press_keys(&self, keys: &str) {
        let actions = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|ty| json!({"type": ty, "value": key})));
        self.call(
            "actions",
            json!({"actions": [{"type": "key", "id": "keys", "actions": Vec::from_iter(actions)}]}),
        );
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.driver
            .send(&format!("DELETE {}", self.session), &[], "");
    }
}
