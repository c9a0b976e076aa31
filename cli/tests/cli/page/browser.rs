//! Headless Chromium at 1280 × 800, driven through `chromedriver`.

use crate::served::Server;
use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(90);

#[derive(Clone, Copy)]
pub enum Graphics {
    /// Drawn in software, which is slow.
    WebGl,
    Plain,
}

pub struct Browser {
    driver: Server,
    session: String,
    downloads: TempDir,
}

fn is_root() -> bool {
    Command::new("id")
        .arg("-u")
        .output()
        .is_ok_and(|output| output.stdout.trim_ascii() == b"0")
}

/// Asks until there is an answer. `failure` words the panic if none ever comes.
#[track_caller]
pub fn eventually<T>(mut ask: impl FnMut() -> Option<T>, failure: impl FnOnce() -> String) -> T {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(answer) = ask() {
            return answer;
        }
        thread::sleep(Duration::from_millis(20));
    }
    panic!("{}", failure());
}

impl Browser {
    pub fn start(graphics: Graphics) -> Self {
        let driver = Server::start(
            Command::new("chromedriver").arg("--port=0"),
            "successfully on port ",
        );
        let mut args = vec![
            "--headless",
            "--disable-quic",
            "--disable-dev-shm-usage",
            "--disable-component-update",
            "--disable-smooth-scrolling",
            // The page must need no network.
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ];
        args.extend(match graphics {
            Graphics::WebGl => ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
            Graphics::Plain => ["--disable-gpu", "--disable-3d-apis"],
        });
        // Chromium will not start as root with its sandbox.
        args.extend(is_root().then_some("--no-sandbox"));
        let downloads = TempDir::new().unwrap();
        let patience = PATIENCE.as_millis() as u64;
        let wanted = json!({
            "timeouts": {"pageLoad": patience, "script": patience},
            "goog:loggingPrefs": {"browser": "SEVERE"},
            "goog:chromeOptions": {
                "args": args,
                "prefs": {
                    "download.default_directory": downloads.path(),
                    "profile.default_content_setting_values.automatic_downloads": 1,
                },
            },
        });
        let (status, answer) =
            driver.post("/session", json!({"capabilities": {"alwaysMatch": wanted}}));
        assert_eq!(status, 200, "{answer}");
        let session = format!(
            "/session/{}",
            answer["value"]["sessionId"].as_str().unwrap()
        );
        Self {
            driver,
            session,
            downloads,
        }
    }

    /// A WebDriver command.
    #[track_caller]
    pub fn call(&self, path: &str, body: Value) -> Value {
        let (status, mut answer) = self.driver.post(&format!("{}/{path}", self.session), body);
        assert_eq!(status, 200, "{answer}");
        answer["value"].take()
    }

    /// The same, for the element that an expression gives.
    #[track_caller]
    pub fn call_on(&self, expression: &str, path: &str, body: Value) -> Value {
        let element = self.evaluate(expression);
        let id = element
            .as_object()
            .and_then(|own| own.values().next()?.as_str());
        self.call(&format!("element/{}/{path}", id.unwrap()), body)
    }

    /// A command of Chromium's own protocol.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.call(
            "goog/cdp/execute",
            json!({"cmd": command, "params": parameters}),
        )
    }

    pub fn visit(&self, address: &str) {
        let size = json!({"width": 1280, "height": 800, "deviceScaleFactor": 1, "mobile": false});
        self.devtools("Emulation.setDeviceMetricsOverride", size);
        self.call("url", json!({"url": address}));
    }

    pub fn reload(&self) {
        self.call("refresh", json!({}));
    }

    /// The value of a JavaScript expression, in which `$` finds an element and `$$` an array of them.
    /// A promise is waited for.
    #[track_caller]
    pub fn evaluate(&self, expression: &str) -> Value {
        let script = format!(
            "const $ = (selector) => document.querySelector(selector);
             const $$ = (selector) => [...document.querySelectorAll(selector)];
             return {expression}"
        );
        self.call("execute/sync", json!({"script": script, "args": []}))
    }

    #[track_caller]
    pub fn wait_for(&self, expression: &str) {
        eventually(
            || (self.evaluate(&format!("Boolean({expression})")) == true).then_some(()),
            || {
                self.screenshot("failure");
                let shown = self.evaluate("document.body.innerText");
                format!("{expression} never held on:\n{shown}\n{:?}", self.errors())
            },
        );
    }

    #[track_caller]
    pub fn wait_for_text(&self, selector: &str, text: &str) {
        self.wait_for(&format!("$({selector:?})?.textContent.includes({text:?})"));
    }

    /// The text of an element, once there is one.
    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.wait_for(&format!("$({selector:?})"));
        let text = self.evaluate(&format!("$({selector:?}).textContent"));
        text.as_str().unwrap().to_owned()
    }

    /// Gives a file to an `<input type=file>`.
    #[track_caller]
    pub fn upload(&self, selector: &str, path: &str) {
        self.call_on(&format!("$({selector:?})"), "value", json!({"text": path}));
    }

    /// Takes a file out of the downloads, once it has come.
    #[track_caller]
    pub fn downloaded(&self, name: &str) -> String {
        let path = self.downloads.path().join(name);
        // Chromium holds the name with an empty file.
        let read = || {
            fs::read_to_string(&path)
                .ok()
                .filter(|text| !text.is_empty())
        };
        let text = eventually(read, || format!("{name} was never downloaded"));
        fs::remove_file(path).unwrap();
        text
    }

    /// Writes `NAME.png` into the folder that `SINEW_SCREENSHOTS` names, if it is set.
    pub fn screenshot(&self, name: &str) {
        let Some(folder) = env::var_os("SINEW_SCREENSHOTS") else {
            return;
        };
        let picture = self.devtools("Page.captureScreenshot", json!({}));
        let decode = "return Array.from(atob(arguments[0]), (byte) => byte.charCodeAt(0))";
        let bytes = self.call(
            "execute/sync",
            json!({"script": decode, "args": [picture["data"]]}),
        );
        let bytes: Vec<u8> = serde_json::from_value(bytes).unwrap();
        fs::write(Path::new(&folder).join(format!("{name}.png")), bytes).unwrap();
    }

    /// What the page has thrown, or been forbidden, since the last call. A request may fail.
    fn errors(&self) -> Vec<Value> {
        let log = self.call("se/log", json!({"type": "browser"}));
        let entries = log.as_array().unwrap().iter();
        entries
            .filter(|entry| entry["source"] != "network")
            .cloned()
            .collect()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let errors = if thread::panicking() {
            Vec::new()
        } else {
            self.errors()
        };
        self.driver
            .send(&format!("DELETE {}", self.session), &[], "");
        assert!(errors.is_empty(), "the page reported {errors:#?}");
    }
}
