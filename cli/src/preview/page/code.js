// How text looks and behaves in CodeMirror.

import {
  acceptCompletion,
  bracketMatching,
  defaultKeymap,
  drawSelection,
  EditorState,
  EditorView,
  highlightSpecialChars,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentOnInput,
  indentService,
  indentUnit,
  keymap,
  lineNumbers,
  redo,
  searchKeymap,
} from "./vendor/codemirror.js";

const UNDO_STEPS = 10000;
const LEAVING_MILLISECONDS = 60 * 60 * 1000;

/**
 * Has Tab move the focus on, and not indent, until another key is pressed.
 * @param {EditorView} view
 */
export const letTabLeave = (view) => view.setTabFocusMode(LEAVING_MILLISECONDS);

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "2px solid var(--blue)", outlineOffset: "-2px" },
  ".cm-scroller": { font: "var(--mono)" },
  ".cm-gutters": { border: "0", color: "var(--faint)", background: "var(--panel)" },
  ".cm-tooltip": { maxWidth: "min(520px, 90vw)", border: "1px solid var(--line)", background: "white" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { font: "var(--mono)" },
  ".cm-diagnostic": { overflowWrap: "anywhere" },
  ".prose": { maxHeight: "320px", padding: "0 10px", overflow: "auto" },
  ".prose > *": { margin: "6px 0", whiteSpace: "pre-wrap" },
  ".prose code, .prose pre": { font: "var(--mono)" },
  ".is-keyword": { color: "#cf222e" },
  ".is-comment": { color: "#59636e" },
  ".is-number, .is-const, .is-variant": { color: "#0550ae" },
  ".is-string": { color: "#0a3069" },
  ".is-type, .is-enum, .is-weapon, .is-character, .is-loadout, .is-roster": { color: "#953800" },
  ".is-clip, .is-alias, .is-space, .is-table, .is-sequence": { color: "#116329" },
  ".is-state, .is-group, .is-layer, .is-slot": { color: "#6639ba" },
});

/** As the line above, one more after an open bracket, and one less for a closing one. */
const indentation = indentService.of((context, position) => {
  let above = context.lineAt(position, -1);
  if (above.from === position && position > 0) above = context.lineAt(position - 1);
  while (above.from > 0 && above.text.trim() === "") above = context.lineAt(above.from - 1);
  const opens = /[{(]\s*(\/\/.*)?$/.test(above.text);
  const closes = /^\s*[})]/.test(context.textAfterPos(position));
  const depth = context.countColumn(above.text, above.text.search(/\S|$/));
  return Math.max(0, depth + (Number(opens) - Number(closes)) * context.unit);
});

const keys = keymap.of([
  { key: "Tab", run: (view) => acceptCompletion(view) || indentMore(view), shift: indentLess },
  { key: "Mod-Shift-z", run: redo },
  ...historyKeymap,
  ...searchKeymap,
  { key: "Escape", run: (view) => (letTabLeave(view), true) },
  ...defaultKeymap,
]);

/** @param {string} label What a screen reader calls it. */
export const looks = (label) => [theme, lineNumbers(), highlightSpecialChars(), EditorView.contentAttributes.of({ "aria-label": label })];

/** @param {import("./draft.js").Named & { text?: string }} file */
export const editing = ({ name, writable, text = "" }) => [
  looks(`${name}. Escape and then Tab leaves the editor`),
  history({ minDepth: UNDO_STEPS }),
  drawSelection(),
  bracketMatching(),
  indentation,
  indentOnInput(),
  indentUnit.of(/^\t/m.test(text) ? "\t" : "    "),
  EditorState.languageData.of(() => [{ commentTokens: { line: "//" }, indentOnInput: /^\s*\}$/ }]),
  EditorState.readOnly.of(!writable),
  keys,
];

/**
 * A root for CodeMirror. In the document itself it would add a `<style>`, which the page's policy forbids.
 * @param {HTMLElement} host
 */
export function rootIn(host) {
  // From outside, a key that is typed in here seems to be pressed on `host`.
  host.addEventListener("keydown", (event) => event.stopPropagation());
  return host.attachShadow({ mode: "open" });
}
