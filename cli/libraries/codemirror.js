// What the page uses of CodeMirror. After a change here, `npm run bundle`.

export { acceptCompletion, autocompletion, snippet } from "@codemirror/autocomplete";
export {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
export { bracketMatching, indentOnInput, indentService, indentUnit } from "@codemirror/language";
export { setDiagnostics } from "@codemirror/lint";
export { diff, MergeView } from "@codemirror/merge";
export { searchKeymap } from "@codemirror/search";
export { EditorState, StateEffect, StateField } from "@codemirror/state";
export { Decoration, drawSelection, EditorView, highlightSpecialChars, hoverTooltip, keymap, lineNumbers } from "@codemirror/view";
