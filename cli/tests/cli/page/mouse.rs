//! The mouse. A place is in CSS pixels from the top left of the page.

use super::browser::Browser;
use serde_json::{Value, json};

#[derive(Clone, Copy)]
pub enum Button {
    Left = 0,
    Right = 2,
}

impl Browser {
    /// A place within an element, by shares of its width and height, once it can be seen.
    #[track_caller]
    pub fn place_in(&self, selector: &str, across: f64, down: f64) -> (i64, i64) {
        self.wait_for(&format!("$({selector:?})?.checkVisibility()"));
        let bounds = self.evaluate(&format!(
            "($({selector:?}).scrollIntoView({{ block: 'nearest' }}), $({selector:?}).getBoundingClientRect())"
        ));
        let along = |from: &str, size: &str, share: f64| {
            (bounds[from].as_f64().unwrap() + bounds[size].as_f64().unwrap() * share) as i64
        };
        (along("x", "width", across), along("y", "height", down))
    }

    #[track_caller]
    pub fn middle(&self, selector: &str) -> (i64, i64) {
        self.place_in(selector, 0.5, 0.5)
    }

    #[track_caller]
    fn point(&self, action: Value) {
        let mouse = json!({"type": "pointer", "id": "mouse", "actions": [action]});
        self.call("actions", json!({"actions": [mouse]}));
    }

    #[track_caller]
    pub fn mouse_to(&self, (x, y): (i64, i64)) {
        self.point(json!({"type": "pointerMove", "x": x, "y": y, "duration": 0}));
    }

    #[track_caller]
    pub fn mouse_down(&self, button: Button) {
        self.point(json!({"type": "pointerDown", "button": button as u8}));
    }

    #[track_caller]
    pub fn mouse_up(&self, button: Button) {
        self.point(json!({"type": "pointerUp", "button": button as u8}));
    }

    #[track_caller]
    pub fn drag_between(&self, from: (i64, i64), to: (i64, i64)) {
        self.mouse_to(from);
        self.mouse_down(Button::Left);
        if to != from {
            self.mouse_to(to);
        }
        self.mouse_up(Button::Left);
    }

    /// Presses in the middle of an element, and lets go `pixels` to the right.
    #[track_caller]
    pub fn drag(&self, selector: &str, pixels: i64) {
        let (x, y) = self.middle(selector);
        self.drag_between((x, y), (x + pixels, y));
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.drag(selector, 0);
    }

    /// Turns the wheel over an element. Down is positive.
    #[track_caller]
    pub fn scroll(&self, selector: &str, pixels: i64) {
        let (x, y) = self.middle(selector);
        let turn = json!({"type": "scroll", "x": x, "y": y, "deltaX": 0, "deltaY": pixels});
        let wheel = json!({"type": "wheel", "id": "wheel", "actions": [turn]});
        self.call("actions", json!({"actions": [wheel]}));
    }

    /// Picks the option of a dropdown that has this text. The dropdown keeps the focus.
    #[track_caller]
    pub fn choose(&self, selector: &str, text: &str) {
        let option =
            format!("[...$({selector:?})?.options ?? []].find((own) => own.text == {text:?})");
        self.wait_for(&option);
        self.call_on(&option, "click", json!({}));
    }
}
