//! The bytes of a schema, as they are written.

use sinew_runtime::save::Out;
use sinew_runtime::save::schema::{List, Names, Plain, Text};
use std::collections::HashMap;

#[derive(Default)]
pub struct Pool {
    pub bytes: Vec<u8>,
    /// Where each run of bytes starts, so that none is there twice.
    known: HashMap<Vec<u8>, u32>,
}

impl Pool {
    fn add(&mut self, bytes: Vec<u8>) -> u32 {
        if bytes.is_empty() {
            return 0;
        } else if let Some(&start) = self.known.get(&bytes) {
            return start;
        }
        let start = self.bytes.len() as u32;
        self.bytes.extend_from_slice(&bytes);
        self.known.insert(bytes, start);
        start
    }

    pub fn list<T: Plain>(&mut self, values: &[T]) -> List<T> {
        List::new(self.add(encoded(values)), values.len() as u32)
    }

    pub fn text(&mut self, bytes: &[u8]) -> Text {
        List::new(self.add(bytes.to_vec()), bytes.len() as u32)
    }

    pub fn names(&mut self, names: &[String]) -> Names {
        let mut texts = Vec::new();
        for name in names {
            texts.push(self.text(name.as_bytes()));
        }
        self.list(&texts)
    }

    /// Whatever `write` writes.
    pub fn label(&mut self, write: &dyn Fn(&mut Out)) -> Text {
        let mut counting = Out::new(&mut []);
        write(&mut counting);
        let mut bytes = vec![0; counting.length()];
        write(&mut Out::new(&mut bytes));
        self.text(&bytes)
    }
}

pub fn encoded<T: Plain>(values: &[T]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for value in values {
        value.write(&mut |part| bytes.extend_from_slice(part));
    }
    bytes
}
