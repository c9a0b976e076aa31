// A table, with the row that won when it was last asked, and why each of the others lost then.

import { find, make, reveal } from "./dom.js";

/** @import { App, Reasons, Table } from "./types.js" */

const pane = find("#tables");
const [list, caption, body] = [make("select", { ariaLabel: "Table" }), make("p"), make("div")];
/** @type {[Table | undefined, string | undefined] | undefined} */
let shown;

/** @param {App} app */
export function show(app) {
  const [{ tables }, chosen] = [app.machine, list.value];
  const names = ["The current state's table", ...tables.map((table) => table.name)];
  list.replaceChildren(...names.map((name) => make("option", { selected: name === chosen }, name)));
  const showUnplayed = () => render(tables[list.selectedIndex - 1]);
  list.onchange = app.take.chosen ? app.redraw : showUnplayed;
  pane.replaceChildren(...(tables.length ? [list, caption, body] : []));
  shown = undefined;
  showUnplayed();
}

/** @param {App} app */
export function draw({ machine, take, tick, frame }) {
  if (pane.hidden) return;
  const place = list.selectedIndex > 0 ? list.selectedIndex - 1 : frame.tables?.find((table) => table !== null);
  const choices = take.leadingTo(tick).flatMap(([, own]) => own.choices).filter((own) => own.machine === frame.machine && own.table === place);
  render(machine.tables[place ?? -1], choices.findLast((own) => own.reasons)?.reasons, choices.at(-1)?.tick);
}

/**
 * @param {Table | undefined} table
 * @param {Reasons} [reasons]
 * @param {number} [tick]
 */
function render(table, reasons, tick) {
  const outcome = reasons?.winner === null ? `had no row at tick ${tick}, so the pose stays` : `as it chose at tick ${tick}`;
  if (table) caption.replaceChildren(make("b", {}, table.name), " ", reasons ? outcome : "has not been asked yet");
  else caption.replaceChildren("The current state plays no table.");
  const key = JSON.stringify(reasons);
  if (shown && shown[0] === table && shown[1] === key) return;
  shown = [table, key];
  body.replaceChildren(table ? grid(table, reasons) : "");
  const winner = body.querySelector(".lit");
  if (winner) reveal(pane, winner);
}

/**
 * A selector's row is cut into its columns. An actor table's cells name their own.
 * @param {Table["rows"][number]} row
 * @param {string[]} columns
 * @param {string | undefined} lostOn
 */
function cells(row, columns, lostOn) {
  const [pattern, result] = row.text.split("=>");
  if (result === undefined) return [make("td", {}, row.text)];
  const parts = pattern.split(",");
  const own = columns.map((column, place) => make("td", { className: column === lostOn ? "lost" : "" }, (parts[place] ?? "_").trim()));
  return [...own, make("td", {}, row.plays)];
}

/**
 * @param {Table} table
 * @param {Reasons | undefined} reasons
 */
function grid({ rows, columns }, reasons) {
  const lost = new Map(reasons?.losers);
  const verdict = (/** @type {number} */ place) => {
    if (!reasons) return "";
    if (place === reasons.winner) return "wins";
    return lost.has(place) ? `ruled out by ${lost.get(place)}` : "would do, but another comes first";
  };
  const lines = rows.map((row, place) =>
    make("tr", { className: place === reasons?.winner ? "lit" : "" }, cells(row, columns, lost.get(place)), make("td", { className: "verdict" }, verdict(place))));
  const asked = columns.map((column, place) => (reasons ? `${column} = ${reasons.values[place]}` : column));
  const headings = rows[0]?.text.includes("=>") ? [...asked, "plays"] : [reasons ? asked.join(", ") : "row"];
  return make("table", {}, make("tr", {}, [...headings, "why"].map((heading) => make("th", { scope: "col" }, heading))), lines);
}
