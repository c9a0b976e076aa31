// Shows a file that has changed on disk beside the edited one, until one of them is chosen.

import { looks, rootIn } from "./code.js";
import { find } from "./dom.js";
import { EditorState, EditorView, MergeView } from "./vendor/codemirror.js";

const panel = find("#conflict");
const root = rootIn(find("#versions"));
/** @type {{ view: MergeView, theirs: string, yours: string } | null} */
let shown = null;

/** @type {(doc: string, label: string) => import("@codemirror/state").EditorStateConfig} */
const side = (doc, label) => ({ doc, extensions: [looks(label), EditorState.readOnly.of(true), EditorView.lineWrapping] });

/** @param {import("./draft.js").Draft | null} draft The one that is open. */
export function showConflict(draft) {
  const [theirs, yours] = draft?.isInConflict ? [draft.disk?.text, draft.text] : [];
  if (theirs === shown?.theirs && yours === shown?.yours) return;
  shown?.view.destroy();
  shown = null;
  panel.hidden = theirs === undefined;
  if (!draft || theirs === undefined || yours === undefined) return;
  find("#conflict h3").textContent = `${draft.name} has changed on disk since your edit began`;
  const view = new MergeView({
    a: side(theirs, "The version on disk"),
    b: side(yours, "Your version"),
    collapseUnchanged: { margin: 2 },
    parent: root,
    root,
  });
  shown = { view, theirs, yours };
}
