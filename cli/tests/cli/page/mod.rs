//! The previewer's page, used as a person would. Each test is `#[ignore]`d, since it needs Chromium.

mod browser;
mod editing;
mod keys;
mod mouse;
mod previewer;
mod scripts;
mod stage;

use previewer::Page;
