//! The keyboard, with WebDriver's codes for the keys that type nothing.

use super::browser::Browser;
use serde_json::json;

pub const BACKSPACE: &str = "\u{e003}";
pub const TAB: &str = "\u{e004}";
pub const ENTER: &str = "\u{e007}";
pub const SHIFT: &str = "\u{e008}";
pub const CONTROL: &str = "\u{e009}";
pub const ESCAPE: &str = "\u{e00c}";
pub const END: &str = "\u{e010}";
pub const HOME: &str = "\u{e011}";
pub const LEFT: &str = "\u{e012}";
pub const UP: &str = "\u{e013}";
pub const RIGHT: &str = "\u{e014}";
pub const DOWN: &str = "\u{e015}";

impl Browser {
    #[track_caller]
    pub fn press_keys(&self, keys: &str) {
        self.press_with("", keys);
    }

    /// Presses each of `keys` while all of `held` are down.
    #[track_caller]
    pub fn press_with(&self, held: &str, keys: &str) {
        let presses = keys
            .chars()
            .flat_map(|key| [("keyDown", key), ("keyUp", key)]);
        let actions = (held.chars().map(|key| ("keyDown", key)))
            .chain(presses)
            .chain(held.chars().map(|key| ("keyUp", key)))
            .map(|(ty, key)| json!({"type": ty, "value": key}));
        let keyboard = json!({"type": "key", "id": "keys", "actions": Vec::from_iter(actions)});
        self.call("actions", json!({"actions": [keyboard]}));
    }

    /// Types over what a box holds, and presses Enter.
    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.click(selector);
        self.press_with(CONTROL, "a");
        self.press_keys(&format!("{text}{ENTER}"));
    }
}
