// The tabs under the stage: one for each pane there that has something in it.

import { find, make } from "./dom.js";

/** @import { App } from "./types.js" */

const list = find("#tabs");
const panes = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-tab]"))];
const tabs = panes.map((pane) => {
  const tab = make("button", { id: `${pane.id}-tab`, role: "tab" }, pane.dataset.tab);
  tab.dataset.opens = pane.dataset.tab;
  tab.setAttribute("aria-controls", pane.id);
  Object.assign(pane, { role: "tabpanel", tabIndex: 0 }).setAttribute("aria-labelledby", tab.id);
  return tab;
});
/** The last that was picked, which comes back with an item that has it. */
let wanted = tabs[0];

list.append(...tabs);

function open() {
  const current = wanted.hidden ? tabs.find((tab) => !tab.hidden) : wanted;
  tabs.forEach((tab, place) => {
    Object.assign(tab, { ariaSelected: String(tab === current), tabIndex: tab === current ? 0 : -1 });
    panes[place].hidden = tab !== current;
  });
}

/** @param {App} app */
export function show(app) {
  const pick = (/** @type {HTMLButtonElement} */ tab) => {
    wanted = tab;
    open();
    app.redraw();
  };
  tabs.forEach((tab, place) => {
    tab.hidden = panes[place].childElementCount === 0;
    tab.onclick = () => pick(tab);
    // After a click, the arrow keys stay with the transport.
    tab.onpointerup = () => tab.blur();
    tab.onkeydown = (event) => {
      const shown = tabs.filter((own) => !own.hidden);
      const here = shown.indexOf(tab);
      const there = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
      if (there === undefined) return;
      event.preventDefault();
      pick(shown[(there + shown.length) % shown.length]);
      wanted.focus();
    };
  });
  open();
}
