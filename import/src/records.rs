//! Splits separated values into cells, and keeps where each is. That is why this uses the `csv`
//! crate's parser, and not its `Reader`, which only tells where a record begins.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use std::ops::Range;

pub struct Splitter {
    reader: Reader,
    buffer: Vec<u8>,
}

#[cfg_attr(not(feature = "csv"), allow(dead_code))]
pub struct Field {
    /// Without its quotes, and the spaces around it.
    pub text: String,
    /// With the quotes.
    pub range: Range<usize>,
    /// The empty lines that were passed over to get to it.
    pub lines_skipped: usize,
    pub ends_record: bool,
}

impl Splitter {
    pub fn new(separator: u8) -> Self {
        Self {
            reader: ReaderBuilder::new().delimiter(separator).build(),
            buffer: Vec::new(),
        }
    }

    pub fn split(&mut self, text: &str, take: &mut dyn FnMut(Field)) {
        self.reader.reset();
        self.buffer.resize(text.len() + 1, 0);
        let (mut from, mut read, mut filled) = (0, 0, 0);
        let mut begins_record = true;
        loop {
            let rest = &text.as_bytes()[read..];
            let (result, taken, given) = self.reader.read_field(rest, &mut self.buffer[filled..]);
            (read, filled) = (read + taken, filled + given);
            let ends_record = match result {
                ReadFieldResult::InputEmpty => continue,
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::OutputFull | ReadFieldResult::End => return,
            };
            let written = &text[from..read - usize::from(!ends_record)];
            let start = from + written.len() - written.trim_start().len();
            let lines = written.len() - written.trim_start_matches('\n').len();
            take(Field {
                text: String::from_utf8_lossy(&self.buffer[..filled])
                    .trim()
                    .to_owned(),
                range: start..start + written.trim().len(),
                lines_skipped: if begins_record { lines } else { 0 },
                ends_record,
            });
            (from, filled, begins_record) = (read, 0, ends_record);
        }
    }
}
