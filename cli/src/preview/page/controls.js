// A control for everything that a script can say.

import { find, make } from "./dom.js";

/** @import { App, Control } from "./types.js" */

/** With more controls than this, they can be searched. */
const MANY = 16;

/**
 * What a value is entered in, as a script would write it.
 * @typedef {object} Field
 * @property {(HTMLInputElement | HTMLSelectElement)[]} elements
 * @property {() => string} read
 * @property {(value: string | undefined) => void} write
 */

const pane = find("#controls");
let shown = "";
/** Of the values that hold. @type {[Control, Field][]} */
let levels = [];

/**
 * @param {Control} control
 * @param {string} ariaLabel
 * @returns {Field}
 */
function blankField({ kind, options = [], low, high }, ariaLabel) {
  if (kind === "switch") {
    const box = make("input", { type: "checkbox", ariaLabel });
    return { elements: [box], read: () => String(box.checked), write: (value) => (box.checked = value === "true") };
  } else if (kind === "choice") {
    const list = make("select", { ariaLabel }, options.map((name) => make("option", {}, name)));
    const write = (value = options[0]) => list.value !== value && (list.value = value);
    return { elements: [list], read: () => list.value, write };
  }
  const limits = { min: String(low ?? ""), max: String(high ?? ""), step: kind === "integer" ? "1" : "any", required: true };
  const labels = kind === "vector" ? ["forward", "right", "up"].map((axis) => `${ariaLabel}, ${axis}`) : [ariaLabel];
  const boxes = labels.map((label) => make("input", { type: "number", ariaLabel: label, title: label, ...limits }));
  const resting = Math.min(Math.max(0, low ?? 0), high ?? Infinity);
  /** A box that is being typed in is left alone. @type {Set<HTMLInputElement>} */
  const typedIn = new Set();
  for (const box of boxes) {
    box.oninput = () => typedIn.add(box);
    box.onchange = box.onblur = () => typedIn.delete(box);
  }
  const digits = (/** @type {HTMLInputElement} */ box) => (/^-?\d+$/.test(box.value) ? box.value : box.valueAsNumber);
  return {
    elements: boxes,
    read: () => boxes.map(digits).join(","),
    write: (value) => boxes.forEach((box, part) => typedIn.has(box) || (box.value = String(value?.split(",")[part] ?? resting).replace(/\.0$/, ""))),
  };
}

/**
 * @param {Control} control
 * @param {string} label
 * @param {HTMLElement[]} after
 * @returns {[HTMLElement, Field]}
 */
function row(control, label, ...after) {
  const field = blankField(control, label);
  field.write(control.rest);
  const parts = [make("span", {}, label), make("span", {}, field.elements, after)];
  return [make(after.length ? "div" : "label", { className: `row ${control.kind}` }, parts), field];
}

/**
 * @param {() => void} submit
 * @param {HTMLElement[]} children
 */
const form = (submit, ...children) => make("form", { onsubmit: (event) => (event.preventDefault(), submit()) }, children);

/**
 * A button, with a row for each field of its request.
 * @param {Control} control
 * @param {App} app
 */
function press({ name, fields = [] }, app) {
  if (fields.length === 0) return make("button", { onclick: () => app.record(name) }, name);
  const rows = fields.map((field) => row(field, `${name}.${field.name}`));
  const values = () => rows.map(([, field], place) => `${fields[place].name}:${field.read()}`).join(",");
  return form(() => app.record(name, values()), ...rows.map(([element]) => element), make("button", {}, name));
}

/**
 * A value that is recorded as soon as it is changed.
 * @param {Control} control
 * @param {App} app
 */
function level(control, app) {
  const [element, field] = row(control, control.name);
  element.onchange = () => field.elements.every((own) => own.reportValidity()) && app.record(control.name, field.read());
  levels.push([control, field]);
  return element;
}

/**
 * A value that is recorded with a button, so that it can be given twice and choosing it does nothing.
 * @param {Control} control
 * @param {App} app
 */
function call(control, app) {
  const [{ name, does }, label] = [control, control.name || "go to"];
  const verb = does === "set" ? "Set" : "Go";
  const [element, field] = row(control, label, make("button", { ariaLabel: `${verb}: ${label}` }, verb));
  return form(() => (name ? app.record(name, field.read()) : app.record(field.read())), element);
}

/** @param {App} app */
export function show(app) {
  const all = app.view.controls;
  if (shown === JSON.stringify(all)) return;
  [shown, levels] = [JSON.stringify(all), []];
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map();
  const elements = all.map((control) => {
    const { heading, kind, does, name } = control;
    const element = (kind === "press" ? press : does === "hold" ? level : call)(control, app);
    const group = groups.get(heading) ?? make("div", { role: "group", ariaLabel: heading }, make("h2", {}, heading));
    element.dataset.control = name || "go to";
    groups.set(heading, group);
    group.append(element);
    return element;
  });
  const search = make("input", { type: "search", placeholder: "Find a control", ariaLabel: "Find a control", hidden: all.length <= MANY });
  search.oninput = () => elements.forEach((own) => (own.hidden = !own.dataset.control?.toLowerCase().includes(search.value.toLowerCase())));
  pane.replaceChildren(search, ...groups.values());
}

/** @param {App} app */
export function draw({ take, tick }) {
  levels.forEach(([{ name, rest }, field]) => field.write(take.recording.level(name, tick) ?? rest));
}
