// The states, with the current ones and the last rule lit.

import { clamp, find, reveal } from "./dom.js";

/** Smaller than this, the text cannot be read, so the pane scrolls instead. */
const SMALLEST = 0.72;

const pane = find("#graph");
let [zoom, followed] = [1, ""];

export function show({ machine }) {
  const picture = new DOMParser().parseFromString(machine.graph, "image/svg+xml").documentElement;
  pane.replaceChildren(picture);
  followed = "";
}

export function draw({ frame }) {
  const [key, text] = frame.rule ?? [];
  find("#rule").textContent = text ? `last rule: ${text}` : "";
  if (pane.hidden) return;
  fit();
  // A loadout puts the slot's name before its weapon's state.
  const states = frame.states.map((state) => state.replace(/^\w+\./, ""));
  const groups = [...pane.querySelectorAll("[data-keys]")];
  const has = (group, wanted) => group.dataset.keys.split(",").includes(wanted);
  groups.forEach((group) => group.classList.toggle("lit", [key, ...states].some((wanted) => has(group, wanted))));
  const current = groups.findLast((group) => has(group, states[0]));
  if (current && followed !== states[0]) reveal(pane, current);
  followed = states[0];
}

function fit() {
  const picture = pane.firstElementChild;
  const { width, height } = picture.viewBox.baseVal;
  const scale = zoom * clamp(Math.min(pane.clientWidth / width, pane.clientHeight / height), SMALLEST, 1);
  picture.setAttribute("width", Math.floor(width * scale));
  picture.setAttribute("height", Math.floor(height * scale));
}

pane.onwheel = (event) => {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoom = clamp(zoom * Math.exp(-event.deltaY / 500), 0.15, 3);
  fit();
};
