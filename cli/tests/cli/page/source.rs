//! The editor, which is in a shadow root, and the browser's tabs.

use super::browser::{Browser, eventually};
use super::keys::CONTROL;
use serde_json::{Value, json};

/// An expression for the root.
pub const SOURCE: &str = "$('#source').shadowRoot";

impl Browser {
    /// The value of an expression in which `view` is CodeMirror's.
    #[track_caller]
    fn in_editor(&self, expression: &str) -> Value {
        self.wait_for("$('#file').value");
        self.evaluate(&format!(
            "import('./vendor/codemirror.js').then(({{ EditorView }}) => {{
                const view = EditorView.findFromDOM({SOURCE}.querySelector('.cm-editor'));
                return {expression};
            }})"
        ))
    }

    /// The text of the file that is open.
    #[track_caller]
    pub fn source(&self) -> String {
        let text = self.in_editor("view.state.doc.toString()");
        text.as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn wait_for_source(&self, text: &str) {
        eventually(
            || (self.source() == text).then_some(()),
            || format!("the editor has\n{}\nand never had\n{text}", self.source()),
        );
    }

    /// Gives the editor the focus, with its cursor after the first place that has this text.
    #[track_caller]
    pub fn cursor_after(&self, text: &str) {
        let source = self.source();
        let end = source.find(text).unwrap() + text.len();
        let anchor = source[..end].encode_utf16().count();
        self.in_editor(&format!(
            "(view.focus(), view.dispatch({{ selection: {{ anchor: {anchor} }}, scrollIntoView: true }}))"
        ));
    }

    #[track_caller]
    pub fn type_after(&self, text: &str, keys: &str) {
        self.cursor_after(text);
        self.press_keys(keys);
    }

    /// Where the cursor is on the screen.
    #[track_caller]
    pub fn cursor_place(&self) -> (i64, i64) {
        let place = self.in_editor("view.coordsAtPos(view.state.selection.main.head)");
        let side = |name: &str| place[name].as_f64().unwrap() as i64;
        (side("left"), (side("top") + side("bottom")) / 2)
    }

    /// Waits until some element in the editor has this text in it.
    #[track_caller]
    pub fn wait_in_source(&self, selector: &str, text: &str) {
        self.wait_for(&format!(
            "[...{SOURCE}?.querySelectorAll({selector:?}) ?? []].some((own) => own.textContent.includes({text:?}))"
        ));
    }

    /// Waits until the editor says just this of saving.
    #[track_caller]
    pub fn wait_until_it_is(&self, words: &str) {
        self.wait_for(&format!("$('#saved').textContent == {words:?}"));
    }

    #[track_caller]
    pub fn save(&self) {
        self.press_with(CONTROL, "s");
        self.wait_until_it_is("saved");
    }

    pub fn this_tab(&self) -> Value {
        self.devtools("Target.getTargetInfo", json!({}))["targetInfo"]["targetId"].take()
    }

    /// Goes to a new, empty one.
    pub fn new_tab(&self) -> Value {
        let tab = self.call("window/new", json!({"type": "tab"}))["handle"].take();
        self.go_to_tab(&tab);
        tab
    }

    pub fn go_to_tab(&self, tab: &Value) {
        self.call("window", json!({"handle": tab}));
    }

    /// It must not be the one that is in use.
    pub fn close_tab(&self, tab: &Value) {
        self.devtools("Target.closeTarget", json!({"targetId": tab}));
    }

    /// Waits until so many tabs have a hold on what they keep, this one among them.
    #[track_caller]
    pub fn wait_for_open_tabs(&self, count: usize) {
        let held = "navigator.locks.query().then(({ held }) => held.length)";
        eventually(
            || (self.evaluate(held) == count).then_some(()),
            || format!("there never were {count} tabs"),
        );
    }
}
