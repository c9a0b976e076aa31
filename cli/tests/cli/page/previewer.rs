//! A previewer and a browser on its page.

#![allow(dead_code)]

use super::browser::{Browser, Graphics};
use crate::served::Server;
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

    /// Shows one of the panes under the stage.
    #[track_caller]
    pub fn open_tab(&self, name: &str) {
        self.click(&format!("#views nav [data-opens={name:?}]"));
        self.wait_for(&format!("!$('[data-tab={name:?}]').hidden"));
    }
}
