//! The page's own files, which are in the binary.

use super::http::Content;

macro_rules! page {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = page! {
    "assist.js"
    "behavior.js"
    "code.js"
    "conflict.js"
    "controls.js"
    "dom.js"
    "draft.js"
    "drafts.js"
    "editor.css"
    "editor.js"
    "findings.js"
    "graph.js"
    "handles.js"
    "identity.js"
    "index.html"
    "items.js"
    "keeping.js"
    "keys.js"
    "lanes.js"
    "literal.js"
    "log.js"
    "main.js"
    "readout.js"
    "recording.js"
    "scripts.js"
    "settings.js"
    "stage/assets.js"
    "stage/build.js"
    "stage/character.js"
    "stage/figure.js"
    "stage/floor.js"
    "stage/gltf.js"
    "stage/lens.js"
    "stage/levers.js"
    "stage/masks.js"
    "stage/mesh.js"
    "stage/pictures.js"
    "stage/plot.js"
    "stage/pose.js"
    "stage/prints.js"
    "stage/seam.js"
    "stage/spaces.js"
    "stage/sprite.js"
    "stage/stage.css"
    "stage/stage.js"
    "stage/tracks.js"
    "stage/words.js"
    "status.js"
    "style.css"
    "tables.js"
    "tabs.js"
    "take.js"
    "timeline.js"
    "transport.js"
    "vendor/LICENSES.txt"
    "vendor/codemirror.js"
    "vendor/three.js"
};

/// `spec` names the spec that is previewed.
pub fn at(address: &str, spec: &str) -> Option<Content> {
    let wanted = match address {
        "/" => "index.html",
        _ => address.trim_start_matches('/'),
    };
    let (name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        _ => "text/plain",
    };
    Some(Content {
        media_type,
        body: match *name {
            "identity.js" => text.replace("{spec}", spec).into(),
            _ => (*text).into(),
        },
    })
}
