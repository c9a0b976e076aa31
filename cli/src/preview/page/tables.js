// A table, with the row that won and why each of the others lost.

import { find, make, reveal } from "./dom.js";

const pane = find("#tables");
const [list, body] = [make("select", { ariaLabel: "Table" }), make("div")];
let shown = [];

export function show(app) {
  const { tables } = app.machine;
  list.replaceChildren(...["The current state's table", ...tables.map((table) => table.name)].map((name) => make("option", {}, name)));
  list.onchange = () => (app.frame ? app.redraw() : render(tables[list.selectedIndex - 1]));
  pane.replaceChildren(...(tables.length ? [list, body] : []));
  shown = [];
}

export function draw({ machine, take, tick, frame }) {
  if (pane.hidden) return;
  const place = list.selectedIndex > 0 ? list.selectedIndex - 1 : frame.tables?.find((table) => table !== null);
  const choice = take.latest(tick, (earlier) => earlier.machine === frame.machine && earlier.choices.findLast(([table]) => table === place));
  const wanted = [machine.tables[place], choice];
  if (shown.length === 0 || wanted.some((part, index) => part !== shown[index])) render(...(shown = wanted));
}

/** A selector's row is cut into its columns. An actor table's cells name their own. */
function cells(row, columns, lostOn) {
  const [pattern, result] = row.text.split("=>");
  if (result === undefined) return [make("td", {}, row.text)];
  const parts = pattern.split(",");
  const own = columns.map((column, place) => make("td", { className: column === lostOn ? "lost" : "" }, (parts[place] ?? "_").trim()));
  return [...own, make("td", {}, row.plays)];
}

function render(table, choice) {
  if (!table) return body.replaceChildren(make("p", {}, "The current state plays no table."));
  const [, winner, losers] = choice ?? [];
  const lost = new Map(losers);
  const verdict = (place) => {
    if (!choice) return "";
    if (place === winner) return "wins";
    return lost.has(place) ? `ruled out by ${lost.get(place)}` : "would do, but another comes first";
  };
  const rows = table.rows.map((row, place) =>
    make("tr", { className: place === winner ? "lit" : "" }, cells(row, table.columns, lost.get(place)), make("td", { className: "verdict" }, verdict(place))));
  const headings = table.rows[0].text.includes("=>") ? [...table.columns, "plays", ""] : ["row", ""];
  const remark = !choice ? "has not been asked yet" : winner === null ? "had no row, so the pose stays" : "as it last chose";
  body.replaceChildren(
    make("p", {}, make("b", {}, table.name), ` ${remark}`),
    make("table", {}, make("tr", {}, headings.map((heading) => make("th", {}, heading))), rows),
  );
  if (rows[winner]) reveal(pane, rows[winner]);
}
