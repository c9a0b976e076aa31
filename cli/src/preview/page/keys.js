// Gives the transport each of its keys that the focus has no use for.

/** @import { App } from "./types.js" */

const TAKES_TEXT = "textarea, [contenteditable], input:not([type=checkbox], [type=number])";

/**
 * Whether Tab has been pressed since the last click. A button, a box or a dropdown also keeps the
 * focus after a click, but whoever clicked it does not mean the next key for it.
 */
let isTabbing = false;

/**
 * @param {Element} focus
 * @param {string} key
 */
function isWantedBy(focus, key) {
  if (focus.closest(TAKES_TEXT)) return true;
  if (key !== " ") return focus instanceof HTMLInputElement && focus.type === "number" && (focus.value !== "" || focus.validity.badInput);
  return isTabbing && focus.matches("button, select, summary, input[type=checkbox]");
}

/** @param {App} app */
export function listen({ transport, take }) {
  /** @type {Record<string, ((stride: number) => void) | undefined>} */
  const actions = {
    " ": () => transport.play(!transport.isPlaying),
    ArrowLeft: (stride) => transport.step(-stride),
    ArrowRight: (stride) => transport.step(stride),
    Home: () => transport.seek(0),
    End: () => transport.stopAt(take.recording.end),
  };
  addEventListener("pointerdown", () => (isTabbing = false), { capture: true });
  addEventListener("keydown", ({ key }) => key === "Tab" && (isTabbing = true), { capture: true });
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return;
    const action = actions[key];
    if (action && !isWantedBy(target, key)) {
      event.preventDefault();
      if (key !== " " || !event.repeat) action(event.shiftKey ? take.hz : 1);
    } else if (!isTabbing && target.matches("select") && /^(Arrow|Page)/.test(key)) {
      event.preventDefault();
    }
  });
  // Firefox clicks a button when Space comes up, whatever became of its going down.
  addEventListener("keyup", (event) => {
    if (event.key === " " && event.target instanceof Element && !isWantedBy(event.target, " ")) event.preventDefault();
  });
}
