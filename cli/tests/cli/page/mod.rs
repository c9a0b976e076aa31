//! The previewer's page, used as a person would. Each test is `#[ignore]`d, since it needs Chromium.

mod browser;
mod controls;
mod editing;
mod keyboard;
mod keys;
mod mouse;
mod panes;
mod previewer;
mod recording;
mod scripts;
mod stage;

use previewer::Page;
