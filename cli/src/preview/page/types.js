// The types of what the server sends and the panes share. Only `tsc` reads this.

/**
 * What the panes see and can do.
 * @typedef {object} App
 * @property {import("./take.js").Take} take The recording. Frames come only from its `frame` and `frames`.
 * @property {import("./editor.js").Editor} editor
 * @property {import("./transport.js").Transport} transport
 * @property {import("./items.js").Items} items
 * @property {View} view The chosen item.
 * @property {Machine} machine The machine of it that is shown: for a loadout, the weapon in hand.
 * @property {number} tick The tick that is shown.
 * @property {Frame} frame What can be seen after that tick.
 * @property {(tick: number) => void} seek
 * @property {() => void} pause
 * @property {(name: string, value?: string) => void} record Adds an entry of a script at the cursor.
 * @property {() => void} redraw
 * @property {(error: Error) => void} complain Tells of a request that failed.
 */

/**
 * A module that fills a part of the page.
 * @typedef {object} Pane
 * @property {(app: App) => void} [show] Called when `app.machine` has changed. There may be no frame yet.
 * @property {(app: App) => void} [draw]
 */

/** @typedef {{ build: number, items: { name: string, runs: boolean }[] }} Build */

/** @typedef {{ build: number, item: number }} Chosen */

/**
 * An item, apart from any run of it.
 * @typedef {object} View
 * @property {boolean} travels Whether it is a character.
 * @property {Control[]} controls
 * @property {Meter[]} meters For a loadout, those of every weapon.
 * @property {Machine[]} machines The item itself, and then each weapon of a loadout.
 */

/**
 * @typedef {object} Machine
 * @property {string} graph As SVG.
 * @property {string[]} layers
 * @property {LayerStyle[]} styles One for each layer.
 * @property {Clip[]} clips
 * @property {import("./stage/types.js").Scenery} scenery
 * @property {Table[]} tables
 * @property {Task | null} behavior
 */

/**
 * @typedef {object} LayerStyle
 * @property {boolean} additive
 * @property {number | null} reference The clip that an additive layer is a difference from.
 * @property {{ joints: string[], except: string[] } | null} mask
 */

/**
 * @typedef {object} Clip
 * @property {string} name
 * @property {number} length In milliseconds.
 * @property {boolean} loops
 * @property {boolean} drawn Whether it is from a glTF file.
 */

/** @typedef {{ name: string, low: number, high: number }} Meter */

/** @typedef {{ name: string, columns: string[], rows: { text: string, plays: string }[] }} Table */

/** @typedef {{ text: string, acts: [first: number, end: number], services: string[], children: Task[] }} Task */

/**
 * One thing that a script can say.
 * @typedef {object} Control
 * @property {string} heading
 * @property {string} name Empty for a character's states, each of which is an entry's name.
 * @property {"hold" | "set" | "call"} does A value that holds stays until the next. One that is set is the spec's to change.
 * @property {"switch" | "choice" | "integer" | "real" | "vector" | "press"} kind
 * @property {string} [rest] What it is until it is set.
 * @property {string[]} [options]
 * @property {number | null} [low]
 * @property {number | null} [high]
 * @property {Control[]} [fields] Those of a request.
 */

/**
 * What can be seen after one tick. Times are in milliseconds.
 * @typedef {object} Frame
 * @property {number} machine Its place in the view's `machines`.
 * @property {string[]} states One for each layer, or each seat of a roster.
 * @property {Track[]} tracks
 * @property {number[]} layers The weight of each.
 * @property {Travel} place Where root motion has led since tick 0.
 * @property {import("./stage/types.js").Sights} sights
 * @property {string[]} windows Those that are open.
 * @property {[name: string, value: string][]} vars Variables and meters.
 * @property {number[]} meters In the order of the view's.
 * @property {number[]} [rates] How fast each layer plays.
 * @property {number} [pause] What is left of it, if any of the tick was spent in one.
 * @property {[slot: string, held: string][]} [slots] Those that a loadout owns.
 * @property {[seat: number, fields: [name: string, value: string][]][]} [seats] A roster's, in the order of `states`.
 * @property {Line[]} log
 * @property {import("./handles.js").Handle[]} handles
 * @property {Choice[]} choices The tables that were asked.
 * @property {(number | null)[]} [tables] The table that each layer plays.
 * @property {number | null} [action] The running `act`.
 * @property {[key: string, text: string] | null} rule The last that fired.
 */

/** @typedef {[layer: number, clip: number, time: number, weight: number, play: number]} Track */

/** @typedef {[forward: number, right: number, up: number, turn: number]} Travel In metres and degrees. */

/** @typedef {[at: number, kind: string, text: string]} Line `at` is from the start of its tick. */

/** @typedef {{ machine: number, table: number, tick: number, reasons?: Reasons }} Choice Reasons come only when they change. */

/** @typedef {{ winner: number | null, losers: [row: number, column: string][], values: string[] }} Reasons */

/** @typedef {{ path: string, from: number, to: number, line: number, column: number }} Place */

export {};
