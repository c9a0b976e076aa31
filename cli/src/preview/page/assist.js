// Colours, hovers and completions, which the server works out.

import { ask, make } from "./dom.js";
import { TAB } from "./keeping.js";
import { autocompletion, Decoration, EditorView, hoverTooltip, snippet, StateEffect, StateField } from "./vendor/codemirror.js";

/** @import { CompletionContext, CompletionResult } from "@codemirror/autocomplete" */
/** @import { EditorState, StateEffectType } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */

/** @typedef {{ label: string, detail: string, snippet: string | null }} Choice */

/**
 * The editor works without these, so a server that has stopped is no error here.
 * @template T
 * @param {string} question
 * @param {string} path
 * @param {EditorState} state
 * @returns {Promise<T | null>}
 */
const consult = (question, path, state, offset = 0) => ask(question, { tab: TAB, path, text: state.doc.toString(), offset }).catch(() => null);

/** @type {StateEffectType<DecorationSet>} */
const setColours = StateEffect.define();

const colours = StateField.define({
  create: () => Decoration.none,
  update: (old, { changes, effects }) => effects.find((effect) => effect.is(setColours))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** @param {import("./draft.js").Draft} draft */
export async function colourIn(draft) {
  const asked = draft.now;
  /** @type {[from: number, to: number, kind: string][] | null} */
  const tokens = await consult("/colours", draft.path, draft.state);
  if (!tokens || draft.now !== asked) return;
  const marks = tokens.map(([from, to, kind]) => Decoration.mark({ class: `is-${kind}` }).range(from, to));
  draft.dispatch({ effects: setColours.of(Decoration.set(marks)) });
}

/**
 * The little Markdown that a hover has. The rest of it, which may be a spec's own words, stays text.
 * @param {string} markdown
 */
function prose(markdown) {
  const blocks = markdown.split("\n\n").map((block) => {
    const code = /^```\w*\n(.*)\n```$/s.exec(block)?.[1];
    if (code !== undefined) return make("pre", {}, code);
    if (block === "---") return make("hr");
    const pieces = block.replaceAll("\n- ", "\n• ").split("`");
    return make("p", {}, ...pieces.map((piece, place) => (place % 2 ? make("code", {}, piece) : piece)));
  });
  return make("div", { className: "prose" }, blocks);
}

/** @param {string} path */
const hovers = (path) =>
  hoverTooltip(async ({ state }, position, side) => {
    /** @type {{ from: number, to: number, markdown: string } | null} */
    const found = await consult("/hover", path, state, Math.max(position + Math.min(side, 0), 0));
    return found && { pos: found.from, end: found.to, create: () => ({ dom: prose(found.markdown) }) };
  });

/**
 * @param {string} path
 * @param {CompletionContext} context
 * @returns {Promise<CompletionResult | null>}
 */
async function complete(path, context) {
  if (!context.explicit && !context.matchBefore(/(\b[a-z_]\w*\.?|[@"])$/i)) return null;
  /** @type {{ from: number, to: number, choices: Choice[] } | null} */
  const found = await consult("/complete", path, context.state, context.pos);
  if (!found?.choices.length) return null;
  // With only the word itself on offer, Enter should begin a line.
  const typed = context.state.sliceDoc(found.from, found.to);
  if (!context.explicit && found.choices.every((choice) => choice.label === typed && !choice.snippet)) return null;
  const options = found.choices.map(({ label, detail, snippet: template }) => ({
    label,
    detail,
    apply: template ? snippet(template.replace("$0", "${}")) : label,
  }));
  return { from: found.from, to: found.to, options, filter: false };
}

/** @param {string} path */
export const assistance = (path) => [colours, hovers(path), autocompletion({ override: [(context) => complete(path, context)], icons: false, interactionDelay: 0 })];
