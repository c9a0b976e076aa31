//! The pictures of a sprite.

use super::{Gallery, about, refusal};
use crate::preview::http::Refusal;
use serde_json::{Value, json};
use sinew_dsl::Loader;
use sinew_dsl::asset::Origin;
use sinew_dsl::sprite::Format;
use sinew_import::aseprite::{Cell, Pixels, Sheet};
use std::io;
use std::path::{Path, PathBuf};

fn unreadable(file: &Path) -> impl Fn(io::Error) -> Refusal {
    move |error| Refusal::bad(about(file, &format!("cannot be read: {error}")))
}

/// It is `None` unless the file is the JSON of a sheet.
pub fn layout(file: &Path, loader: &mut dyn Loader) -> Result<Option<Sheet>, Refusal> {
    if Format::of(file) != Some(Format::Json) {
        return Ok(None);
    }
    let bytes = loader.read(file).map_err(unreadable(file))?;
    Sheet::read(&sinew_dsl::decode(&bytes))
        .map(Some)
        .map_err(refusal(file))
}

/// Aseprite may write the whole path that the sheet had when it was exported, so only the name counts then.
pub fn picture(file: &Path, Sheet { image, .. }: &Sheet) -> PathBuf {
    let path = image.replace('\\', "/");
    match path.rsplit_once('/') {
        Some((_, name)) if path.starts_with('/') || path.contains(':') => file.with_file_name(name),
        _ => file.with_file_name(path),
    }
}

pub fn cells(Origin { file, .. }: &Origin, loader: &mut dyn Loader) -> Result<Value, Refusal> {
    let cell = |own: &Cell| json!({"area": own.area, "offset": own.offset, "size": own.size});
    let sheet = layout(file, loader)?;
    Ok(sheet
        .map(|own| Value::from_iter(own.cells.iter().map(cell)))
        .into())
}

pub fn sheet(Origin { file, .. }: &Origin, gallery: &mut Gallery) -> Result<Vec<u8>, Refusal> {
    let sheet =
        layout(file, gallery.shelf)?.ok_or_else(|| Refusal::bad("that clip has no sheet"))?;
    gallery.read(&picture(file, &sheet)).map_err(|error| {
        let words = format!(
            "needs the sheet {:?}, which cannot be read: {error}",
            sheet.image
        );
        Refusal::bad(about(file, &words))
    })
}

/// The width in two bytes, the lower first, and then red, green, blue and alpha for each pixel.
pub fn pixels(
    Origin { file, .. }: &Origin,
    frame: usize,
    loader: &mut dyn Loader,
) -> Result<Vec<u8>, Refusal> {
    let bytes = loader.read_asset(file).map_err(unreadable(file))?;
    let Pixels { size, bytes } = Pixels::of(&bytes, frame).map_err(refusal(file))?;
    Ok([&size[0].to_le_bytes()[..], &bytes].concat())
}
