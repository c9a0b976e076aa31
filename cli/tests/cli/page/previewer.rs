//! A previewer and a browser on its page.

use super::browser::{Browser, Graphics};
use crate::served::Server;
use crate::support::Scratch;
use std::ops::Deref;

pub struct Page {
    browser: Browser,
    server: Option<Server>,
    files: Vec<String>,
    port: u16,
}

impl Deref for Page {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        &self.browser
    }
}

impl Page {
    /// Without WebGL.
    pub fn open(file: &str) -> Self {
        Self::open_with(&[file], Graphics::Plain)
    }

    pub fn open_with(files: &[&str], graphics: Graphics) -> Self {
        let server = Server::preview_at(files, 0);
        let page = Self {
            browser: Browser::start(graphics),
            port: server.port,
            server: Some(server),
            files: files.iter().map(|&file| file.to_owned()).collect(),
        };
        page.visit(&page.address());
        page
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    pub fn stop_server(&mut self) {
        self.server = None;
    }

    /// Stops the server if it runs, and starts another on the same port.
    pub fn restart_server(&mut self) {
        self.stop_server();
        let files = Vec::from_iter(self.files.iter().map(String::as_str));
        self.server = Some(Server::preview_at(&files, self.port));
    }

    /// The tick that is shown, once there is one.
    #[track_caller]
    pub fn tick(&self) -> i64 {
        self.wait_for_text("#clock", "tick ");
        let clock = self.text("#clock");
        clock.rsplit(' ').next().unwrap().parse().unwrap()
    }

    #[track_caller]
    pub fn wait_for_tick(&self, tick: i64) {
        self.wait_for(&format!("$('#clock').textContent.endsWith('tick {tick}')"));
    }

    /// Steps on, or back, with the transport's buttons.
    #[track_caller]
    pub fn step(&self, ticks: i64) {
        let before = self.tick();
        for _ in 0..ticks.abs() {
            self.click(if ticks < 0 { "#back" } else { "#forward" });
        }
        self.wait_for_tick(before + ticks);
    }

    /// Steps one tick at a time, so that the speed of the machine does not matter.
    #[track_caller]
    pub fn step_until(&self, state: &str) {
        for _ in 0..100 {
            if self.text("#vars .state") == state {
                return;
            }
            self.step(1);
        }
        panic!("it never came to {state}");
    }

    /// Waits until all that is on screen is up to date.
    #[track_caller]
    pub fn settle(&self) {
        self.wait_for("$('#clock').textContent && !$('[aria-busy=true]')");
    }

    #[track_caller]
    pub fn go_to(&self, tick: i64) {
        self.settle();
        self.fill("#goal", &tick.to_string());
        self.wait_for_tick(tick);
        self.settle();
    }

    #[track_caller]
    pub fn choose_item(&self, name: &str) {
        self.choose("#item", name);
        self.wait_for(&format!("document.title.startsWith('{name} ')"));
        self.settle();
    }

    /// Loads a good script. The cursor is moved first, since its return to the start tells when that is done.
    #[track_caller]
    pub fn load(&self, script: &str) {
        let scratch = Scratch::new();
        self.go_to(1);
        self.upload("#script", &scratch.file("take.txt", script));
        self.wait_for_tick(0);
        self.settle();
    }

    /// The entries that it exports for an item.
    #[track_caller]
    pub fn exported(&self, item: &str) -> Vec<String> {
        self.click("#export");
        let script = self.downloaded(&format!("{item}.txt"));
        script.lines().skip(1).map(str::to_owned).collect()
    }

    /// Each line of the log as its tick, its kind and the rest.
    #[track_caller]
    pub fn log(&self) -> Vec<String> {
        self.settle();
        let lines = "$$('#log li').map((line) => [0, 2, 3].map((part) => line.children[part].textContent).join(' '))";
        serde_json::from_value(self.evaluate(lines)).unwrap()
    }

    /// Shows one of the panes under the stage.
    #[track_caller]
    pub fn open_tab(&self, name: &str) {
        self.click(&format!("#views nav [data-opens={name:?}]"));
        self.wait_for(&format!("!$('[data-tab={name:?}]').hidden"));
    }
}
