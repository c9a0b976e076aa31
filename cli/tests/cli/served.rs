//! Servers that a test starts on this machine, and the plainest way to talk to them.

use crate::support::command;
use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Command, Stdio};

pub struct Server {
    process: Child,
    pub port: u16,
}

impl Server {
    pub fn preview(file: &str) -> Self {
        Self::preview_at(&[file], 0)
    }

    /// Port 0 is any that is free.
    pub fn preview_at(files: &[&str], port: u16) -> Self {
        let mut preview = command(&["preview", "--no-open", "--port", &port.to_string()]);
        Self::start(preview.args(files), "http://127.0.0.1:")
    }

    /// With no `--port`.
    pub fn preview_as_usual(file: &str) -> Self {
        let mut preview = command(&["preview", "--no-open", file]);
        Self::start(&mut preview, "http://127.0.0.1:")
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// The server must print its port after `lead`.
    pub fn start(command: &mut Command, lead: &str) -> Self {
        let started = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = started.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        let port = BufReader::new(process.stdout.as_mut().unwrap())
            .lines()
            .find_map(|line| {
                line.unwrap()
                    .split_once(lead)?
                    .1
                    .trim_end_matches(['/', '.'])
                    .parse()
                    .ok()
            });
        Self {
            process,
            port: port.unwrap_or_else(|| panic!("{command:?} printed no port")),
        }
    }

    /// Gives the status and the body. `headers` replace the usual ones of their names.
    pub fn send(&self, request: &str, headers: &[(&str, &str)], body: &str) -> (u16, String) {
        let host = format!("127.0.0.1:{}", self.port);
        let length = body.len().to_string();
        let usual = [
            ("Host", &*host),
            ("Content-Type", "application/json"),
            ("Content-Length", &*length),
        ];
        let usual = usual
            .iter()
            .filter(|(name, _)| headers.iter().all(|(own, _)| own != name));
        let head: String = usual
            .chain(headers)
            .flat_map(|&(name, value)| [name, ": ", value, "\r\n"])
            .collect();
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream
            .write_all(format!("{request} HTTP/1.1\r\n{head}\r\n{body}").as_bytes())
            .unwrap();

        let mut answer = BufReader::new(stream);
        let head: Vec<_> = (&mut answer)
            .lines()
            .map(Result::unwrap)
            .take_while(|line| !line.is_empty())
            .collect();
        let length = head.iter().find_map(|line| {
            line.to_lowercase()
                .strip_prefix("content-length:")?
                .trim()
                .parse()
                .ok()
        });
        let mut body = String::new();
        answer
            .take(length.unwrap())
            .read_to_string(&mut body)
            .unwrap();
        (head[0].split(' ').nth(1).unwrap().parse().unwrap(), body)
    }

    pub fn post(&self, path: &str, body: Value) -> (u16, Value) {
        let (status, text) = self.send(&format!("POST {path}"), &[], &body.to_string());
        (status, serde_json::from_str(&text).unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
