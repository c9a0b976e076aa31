//! What a frame of an `.aseprite` file looks like.

use super::{malformed, too_large};
use aseprite_loader::binary::chunks::layer::LayerType;
use aseprite_loader::loader::{AsepriteFile, LayerSelection};
use sinew_dsl::asset::Problem;

/// In a frame, and in all of its cels together.
const MOST_PIXELS: usize = 1 << 24;
/// The crate's own constant for this flag is wrong.
const REFERENCE_LAYER: u16 = 64;

pub struct Pixels {
    pub size: [u16; 2],
    /// Red, green, blue and alpha, row by row.
    pub bytes: Vec<u8>,
}

impl Pixels {
    /// One frame, with the layers that can be seen.
    pub fn of(file: &[u8], frame: usize) -> Result<Self, Problem> {
        // The crate panics on some damage.
        std::panic::catch_unwind(|| render(file, frame))
            .unwrap_or_else(|_| Err(unreadable("it is damaged")))
    }
}

fn unreadable(cause: &str) -> Problem {
    let message = format!("has pixels that cannot be read: {cause}");
    malformed(
        message,
        "export it as a sheet, and take the clips from its JSON",
    )
}

fn render(bytes: &[u8], frame: usize) -> Result<Pixels, Problem> {
    let mut file = AsepriteFile::load(bytes)
        .map_err(|_| unreadable("it has a tilemap, a palette of over 256 colours, or damage"))?;
    let layers = &file.file.layers;
    if layers
        .iter()
        .any(|own| own.layer_type == LayerType::Tilemap)
    {
        return Err(unreadable("it has a tilemap"));
    }
    let (Some(chunks), Some(own)) = (file.file.frames.get(frame), file.frames.get_mut(frame))
    else {
        return Err(unreadable(&format!("there is no frame {frame}")));
    };
    let area = |(width, height): (u16, u16)| usize::from(width) * usize::from(height);
    let size = (file.file.header.width, file.file.header.height);
    if area(size).max(own.cels.iter().map(|cel| area(cel.size)).sum()) > MOST_PIXELS {
        return Err(too_large(MOST_PIXELS, "pixels in a frame that is drawn"));
    }

    // The crate leaves out what groups hide, and the order and opacity of cels.
    let mut groups = Vec::new();
    for ((chunk, layer), cel) in layers.iter().zip(&mut file.layers).zip(&chunks.cels) {
        groups.truncate(chunk.child_level.into());
        layer.visible &= chunk.flags.bits() & REFERENCE_LAYER == 0 && groups.last() != Some(&false);
        groups.push(layer.visible);
        let opacity = cel.as_ref().map_or(0, |cel| u16::from(cel.opacity));
        layer.opacity = (u16::from(layer.opacity) * opacity / 255) as u8;
    }
    own.cels.sort_by_key(|cel| {
        let raised = chunks.cels[cel.layer_index]
            .as_ref()
            .map_or(0, |own| own.z_index);
        (cel.layer_index as isize + isize::from(raised), raised)
    });

    let mut bytes = vec![0; 4 * area(size)];
    file.render_frame(frame, &mut bytes, &LayerSelection::Visible)
        .map_err(|error| unreadable(&error.to_string()))?;
    Ok(Pixels {
        size: size.into(),
        bytes,
    })
}
