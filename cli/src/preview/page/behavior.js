// The behavior as an outline, with the way down to its running action lit.

import { find, make, reveal } from "./dom.js";

const pane = find("#behavior");
let [entries, followed] = [[], null];

function outline(task) {
  const services = task.services.map((text) => make("li", {}, make("span", {}, text)));
  // A plain block says nothing that its place in the outline does not.
  const inner = (child) => (child.text || task.children.length > 1 ? outline(child) : [...outline(child).lastChild.children]);
  const entry = make("li", {}, make("span", {}, task.text || "in turn"), make("ul", {}, services, task.children.flatMap(inner)));
  entries.push([entry, task.acts]);
  return entry;
}

export function show({ machine }) {
  [entries, followed] = [[], null];
  pane.replaceChildren(...(machine.behavior ? [outline(machine.behavior).lastChild] : []));
}

export function draw({ frame: { action } }) {
  if (pane.hidden) return void (followed = null);
  entries.forEach(([entry, [first, end]]) => entry.classList.toggle("lit", action != null && first <= action && action < end));
  const running = [...pane.querySelectorAll(".lit > span")].at(-1);
  if (running && followed !== action) reveal(pane, running);
  followed = action;
}
