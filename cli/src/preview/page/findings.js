// Errors and warnings, in the list under the editor and on the text itself.

import { find, make } from "./dom.js";
import { setDiagnostics } from "./vendor/codemirror.js";

/** @typedef {{ item: string, hz: number, seed: number, entries: string[] }} History One that breaks a promise. */

/**
 * @typedef {object} Finding
 * @property {string} level
 * @property {string} code
 * @property {string} message
 * @property {string[]} notes
 * @property {import("./types.js").Place} place
 * @property {History | null} script
 */

/**
 * @param {Finding[]} findings
 * @param {(place: import("./types.js").Place) => void} go
 * @param {(history: History) => void} replay
 */
export function listFindings(findings, go, replay) {
  /** @param {Finding} finding */
  const entry = ({ level, code, message, notes, place, script }) => {
    const where = `${code} · ${place.path.split(/[\\/]/).at(-1)}:${place.line}:${place.column}`;
    const words = make("button", { className: "words", onclick: () => go(place) }, message, [...notes, where].map((note) => make("small", {}, note)));
    return make("li", { className: level }, words, script && make("button", { className: "replay", onclick: () => replay(script) }, "Play this history"));
  };
  find("#findings").replaceChildren(...findings.toSorted((a, b) => a.level.localeCompare(b.level)).map(entry));
}

/**
 * @param {Finding[]} findings
 * @param {import("./draft.js").Draft} draft
 */
export function underline(findings, draft) {
  const diagnostics = findings.flatMap(({ level, code, message, notes, place }) => {
    const range = place.path === draft.path && draft.follow(draft.compiled, place);
    /** @type {"error" | "warning"} */
    const severity = level === "error" ? level : "warning";
    return range ? { ...range, severity, source: code, message: [message, ...notes].join("\n") } : [];
  });
  draft.dispatch(setDiagnostics(draft.state, diagnostics));
}
