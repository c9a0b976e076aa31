// A control for everything that a script can say, and the variables.

import { find, make } from "./dom.js";

/** With more controls than this, they can be searched. */
const MANY = 16;

let [shown, setters] = ["", []];

/** Each gives its elements, and a function that shows a recorded value in them. */
const KINDS = {
  switch(_, record) {
    const box = make("input", { type: "checkbox", onchange: () => record(String(box.checked)) });
    return [box, (value) => (box.checked = value === "true")];
  },
  choice({ options }, record) {
    const list = make("select", { onchange: () => record(list.value) }, options.map((name) => make("option", {}, name)));
    return [list, (value) => (list.value = value ?? options[0])];
  },
  integer: ({ low = 0, high }, record) => numbers([""], { min: low, max: high ?? "", step: 1 }, record),
  real: (_, record) => numbers([""], { step: "any" }, record),
  vector: (_, record) => numbers(["forward", "right", "up"], { step: "any" }, record),
};

function numbers(titles, limits, record) {
  const onchange = () => boxes.every((box) => box.reportValidity()) && record(boxes.map((box) => box.value || 0).join(","));
  const boxes = titles.map((title) => make("input", { type: "number", title, onchange, ...limits }));
  const resting = Math.min(Math.max(0, limits.min ?? 0), limits.max || Infinity);
  const set = (value) =>
    boxes.forEach((box, part) => box !== document.activeElement && (box.value = value?.split(",")[part] ?? resting));
  return [make("span", {}, boxes), set];
}

/**
 * A request's button, over a control for each of its fields.
 * @param {{ name: string, fields: { name: string, kind: string }[] }} request
 * @param {{ record: (name: string, value?: string) => void }} app
 * @returns {HTMLElement}
 */
function pressWithFields({ name, fields }, app) {
  const values = new Map();
  const rows = fields.map((field) => {
    const [element, set] = KINDS[field.kind](field, (value) => values.set(field.name, value));
    set(undefined);
    return make("label", { className: `row ${field.kind}` }, make("span", {}, `${name}.${field.name}`), element);
  });
  const onclick = () => app.record(name, Array.from(values, (pair) => pair.join(":")).join(",") || undefined);
  return make("div", {}, make("button", { onclick }, name), ...rows);
}
function control(own, app) {
  const { kind, name, options } = own;
  if (own.fields) return pressWithFields(own, app);
  if (kind === "press") return make("button", { onclick: () => app.record(name) }, name);
  if (kind === "call") {
    const onchange = () => {
      name ? app.record(name, list.value) : app.record(list.value);
      list.selectedIndex = 0;
      list.blur();
    };
    const list = make("select", { onchange }, [`${name || "go to"}…`, ...options].map((text) => make("option", {}, text)));
    return make("div", { className: "row" }, list);
  }
  const [element, set] = KINDS[kind](own, (value) => app.record(name, value));
  setters.push((levels) => set(levels.get(name)));
  return make("label", { className: `row ${kind}` }, make("span", { title: name }, name), element);
}

export function show(app) {
  const all = app.view.controls;
  if (shown === JSON.stringify(all)) return;
  [shown, setters] = [JSON.stringify(all), []];
  const elements = all.map((own) => Object.assign(control(own, app), { name: own.name }));
  elements.forEach((element, place) => (element.dataset.control = all[place].name));
  const oninput = ({ target }) =>
    elements.forEach((element) => (element.hidden = !element.name.toLowerCase().includes(target.value.toLowerCase())));
  const headed = elements.flatMap((element, place) =>
    all[place].heading === all[place - 1]?.heading ? element : [make("h2", {}, all[place].heading), element]);
  const search = all.length > MANY ? [make("input", { type: "search", placeholder: "Find a control", oninput })] : [];
  find("#controls").replaceChildren(...search, ...headed);
}

export function draw({ take, tick, frame }) {
  const levels = take.levels(tick);
  setters.forEach((set) => set(levels));
  const section = (heading, rows) => (rows.length ? [make("h2", {}, heading), ...rows] : []);
  const states = frame.states.map((state) => make("div", { className: "state" }, make("b", {}, state)));
  const vars = frame.vars.map(([name, value]) => make("div", { className: "row" }, make("span", {}, name), make("b", {}, value)));
  find("#vars").replaceChildren(...section("State", states), ...section("Variables", vars));
}
