//! Where each frame is on the sheet.

use super::{File, field, parse};
use jsonc_parser::ast::{Object, Value};
use sinew_dsl::asset::Problem;

#[derive(Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The path of its picture, from the JSON's folder.
    pub image: String,
    pub cells: Vec<Cell>,
}

/// In pixels, from the top left.
#[derive(Debug, PartialEq, Eq)]
pub struct Cell {
    /// Its left, top, width and height on the sheet.
    pub area: [u32; 4],
    /// Where that goes in the frame, which is larger if it was trimmed.
    pub offset: [u32; 2],
    pub size: [u32; 2],
}

impl Sheet {
    pub fn read(text: &str) -> Result<Self, Problem> {
        let (root, file) = (parse(text)?, File(text));
        let root = file.object(&root, "the file")?;
        let meta = file.object(file.required(root, "meta")?, "`meta`")?;
        let frames = file.frames(file.required(root, "frames")?, false)?;
        Ok(Self {
            image: file.text(meta, "image")?.to_owned(),
            cells: Result::from_iter(frames.into_iter().map(|frame| file.cell(frame)))?,
        })
    }
}

impl File<'_> {
    fn cell(&self, frame: &Value) -> Result<Cell, Problem> {
        let frame = self.object(frame, "a frame")?;
        let [x, y] = self.pair(frame, "frame", ["x", "y"])?;
        let [width, height] = self.pair(frame, "frame", ["w", "h"])?;
        let optional = |key, parts, otherwise| match field(frame, key) {
            Some(_) => self.pair(frame, key, parts),
            None => Ok(otherwise),
        };
        Ok(Cell {
            area: [x, y, width, height],
            offset: optional("spriteSourceSize", ["x", "y"], [0, 0])?,
            size: optional("sourceSize", ["w", "h"], [width, height])?,
        })
    }

    fn pair(&self, frame: &Object, key: &str, parts: [&str; 2]) -> Result<[u32; 2], Problem> {
        let own = self.object(self.required(frame, key)?, &format!("`{key}`"))?;
        Ok([self.whole(own, parts[0])?, self.whole(own, parts[1])?])
    }
}
