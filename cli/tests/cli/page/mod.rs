//! The previewer's page, used as a person would. Each test is `#[ignore]`d, since it needs Chromium.

mod browser;
mod controls;
mod editing;
mod handles;
mod keyboard;
mod keys;
mod mouse;
mod panes;
mod pixels;
mod previewer;
mod recording;
mod saving;
mod scripts;
mod source;
mod spaces;
mod sprites;
mod stage;

use previewer::Page;
