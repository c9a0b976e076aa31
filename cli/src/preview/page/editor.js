// The source pane: the file that is open, its buttons, and what is said about it.

import { colourIn } from "./assist.js";
import { letTabLeave, rootIn } from "./code.js";
import { showConflict } from "./conflict.js";
import { find, make } from "./dom.js";
import { Drafts } from "./drafts.js";
import { listFindings, underline } from "./findings.js";
import { keep, kept, unsavedElsewhere } from "./keeping.js";
import { EditorState, EditorView, redo, redoDepth, undo, undoDepth } from "./vendor/codemirror.js";

/** @import { Draft } from "./draft.js" */
/** @import { Place } from "./types.js" */

/** @typedef {Place & { edition?: string }} Spot Without an `edition`, it is in the text that was last compiled. */

const TYPING_MILLISECONDS = 120;
const OPEN_FILE = "open file";
/** These have an undo of their own. */
const TEXT_BOXES = "textarea, input:not([type=checkbox], [type=range], [type=radio], [type=file])";

const [host, chooser] = [find("#source"), find("#file", HTMLSelectElement)];
/** @param {string} name */
const button = (name) => find(`#${name}`, HTMLButtonElement);

/** @param {Error} error */
const reason = (error) => (error instanceof TypeError ? "the previewer has stopped. Start it again, and then save" : error.message);

export class Editor {
  #drafts = new Drafts((draft, transactions) => this.#changed(draft, transactions));
  /** @type {Draft | null} */
  #open = null;
  #view;
  /** @type {WeakMap<Draft, import("@codemirror/state").StateEffect<unknown>>} */
  #scrolls = new WeakMap();
  /** @type {Map<Draft, Error>} Why the last save left each out. */
  #failures = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #rebuild;
  #replay;

  /**
   * @param {() => Promise<void>} rebuild Calls `compile`, and plays what comes of it.
   * @param {(error: Error) => void} complain
   * @param {(history: import("./findings.js").History) => Promise<void>} replay
   */
  constructor(rebuild, complain, replay) {
    this.#rebuild = async () => {
      await rebuild().catch(complain);
      this.#showBusy();
    };
    this.#replay = (/** @type {import("./findings.js").History} */ history) => replay(history).catch(complain);
    const root = rootIn(host);
    this.#view = new EditorView({
      state: EditorState.create({ extensions: EditorState.readOnly.of(true) }),
      parent: root,
      root,
      dispatchTransactions: (transactions, view) => (this.#open ? this.#open.apply(transactions) : view.update(transactions)),
    });
    this.#listen();
    this.#showElsewhere();
  }

  /** That of the files on disk, as last seen. */
  get version() {
    return this.#drafts.version;
  }

  /** Compiles the files with their unsaved text, and shows what is found. */
  async compile() {
    const compiled = await this.#drafts.compile();
    const { all } = this.#drafts;
    this.#failures = new Map([...this.#failures].filter(([, error]) => !(error instanceof TypeError)));
    listFindings(compiled.findings, (place) => (this.show(place), this.#view.focus()), this.#replay);
    all.forEach((draft) => underline(compiled.findings, draft));
    const first = this.#listed.find(({ path }) => path === kept(OPEN_FILE)) ?? this.#listed[0];
    if (this.#open) colourIn(this.#open);
    else if (first) this.#switchTo(first);
    this.#showState();
    return compiled;
  }

  /**
   * What stands now at a place, if that can be edited.
   * @param {Spot} place
   */
  textAt(place) {
    const found = this.#find(place);
    return found?.draft.writable ? found.draft.text.slice(found.from, found.to) : null;
  }

  /**
   * Replaces the first `length` letters at a place, as one step of its file's history.
   * @param {Spot} place
   * @param {number} length
   * @param {string} insert
   */
  rewrite(place, length, insert) {
    const found = this.#find(place);
    found?.draft.change({ changes: { from: found.from, to: found.from + length, insert } });
    this.show(place);
  }

  /**
   * Opens the file of a place, and selects it.
   * @param {Spot} place
   */
  show(place) {
    const found = this.#find(place);
    if (!found) return;
    this.#switchTo(found.draft);
    const selection = { anchor: found.from, head: found.to };
    found.draft.dispatch({ selection, effects: EditorView.scrollIntoView(found.to, { y: "center", xMargin: 40 }) });
  }

  /** @param {Spot} place */
  #find({ path, edition, from, to }) {
    const draft = this.#drafts.get(path);
    const range = draft?.follow(edition ? draft.momentOf(edition) : draft.compiled, { from, to });
    return draft && range ? { draft, ...range } : null;
  }

  get #listed() {
    return this.#drafts.all.filter((draft) => draft.isUsed || draft.isEdited || draft === this.#open);
  }

  #listen() {
    chooser.onchange = () => this.#switchTo(this.#listed[chooser.selectedIndex]);
    button("save").onclick = () => this.#save();
    button("undo").onclick = () => undo(this.#view);
    button("redo").onclick = () => redo(this.#view);
    button("revert").onclick = button("keep-theirs").onclick = () => this.#resolve((draft) => draft.revert());
    button("keep-yours").onclick = () => this.#resolve((draft) => draft.overrule());
    find("#in-closed-tab button").onclick = () => open(location.href, "_blank", "noopener");
    addEventListener("keydown", (event) => this.#shortcut(event), { capture: true });
    // Whoever only passes through on the way to something else must not indent a line.
    addEventListener("keydown", ({ key, target }) => key === "Tab" && target !== host && letTabLeave(this.#view), { capture: true });
    host.addEventListener("pointerdown", () => this.#view.setTabFocusMode(false));
    // A canvas takes no focus, so Space after a scrub would be typed.
    addEventListener("pointerdown", ({ target }) => target !== host && this.#view.contentDOM.blur(), { capture: true });
    addEventListener("beforeunload", (event) => this.#drafts.keep() || event.preventDefault());
    for (const news of ["storage", "focus"]) addEventListener(news, () => this.#showElsewhere());
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    const { target, shiftKey } = event;
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    const hasOwnUndo = target === host || (target instanceof Element && target.matches(TEXT_BOXES));
    if (key === "s") this.#save();
    else if ((key === "z" || key === "y") && !hasOwnUndo) (key === "y" || shiftKey ? redo : undo)(this.#view);
    else return;
    event.preventDefault();
  }

  /**
   * @param {Draft} draft
   * @param {readonly import("@codemirror/state").Transaction[]} transactions
   */
  #changed(draft, transactions) {
    if (draft === this.#open) this.#view.update(transactions);
    if (!transactions.some(({ docChanged }) => docChanged)) return;
    this.#showState();
    clearTimeout(this.#timer);
    this.#showBusy();
    // The text may have only followed the disk, as the compiler has.
    this.#timer = setTimeout(() => (this.#drafts.areCompiled ? this.#showBusy() : this.#rebuild()), TYPING_MILLISECONDS);
  }

  #showBusy() {
    find("#findings").ariaBusy = String(!this.#drafts.areCompiled);
  }

  /** @param {Draft} draft */
  #switchTo(draft) {
    if (draft === this.#open) return;
    if (this.#open) this.#scrolls.set(this.#open, this.#view.scrollSnapshot());
    this.#open = draft;
    this.#view.setState(draft.state);
    draft.dispatch({ effects: this.#scrolls.get(draft) ?? EditorView.scrollIntoView(draft.state.selection.main.head, { y: "center" }) });
    keep(OPEN_FILE, draft.path);
    colourIn(draft);
    this.#showState();
  }

  /** @param {(draft: Draft) => void} choose */
  #resolve(choose) {
    const draft = this.#open;
    if (!draft) return;
    choose(draft);
    this.#failures.delete(draft);
    if (draft.disk === null) this.#switchTo(this.#listed.find((other) => other !== draft) ?? draft);
    this.#showState();
    // The button that was pressed has gone.
    button(draft.isEdited ? "save" : "undo").focus();
  }

  async #save() {
    if (this.#drafts.edited.length === 0) return;
    this.#failures = await this.#drafts.save();
    const conflict = this.#drafts.edited.find((draft) => draft.isInConflict);
    if (conflict && !this.#open?.isInConflict) this.#switchTo(conflict);
    this.#showState();
    await this.#rebuild();
  }

  #showState() {
    const [listed, edited, open] = [this.#listed, this.#drafts.edited, this.#open];
    const names = listed.map(({ name }) => name);
    if (names.join("\n") !== Array.from(chooser.options, ({ value }) => value).join("\n")) {
      chooser.replaceChildren(...names.map((name) => new Option(name, name)));
    }
    chooser.selectedIndex = open ? listed.indexOf(open) : -1;
    const unsaved = edited.length === 1 && edited[0] === open ? "not saved" : `not saved: ${edited.map(({ name }) => name).join(", ")}`;
    const clean = !open?.isUsed ? "not in the spec" : open.writable ? "saved" : "read only";
    find("#saved").textContent = edited.length > 0 ? unsaved : clean;
    button("save").disabled = edited.length === 0;
    button("revert").disabled = !open?.isEdited;
    button("undo").disabled = !open?.writable || undoDepth(open.state) === 0;
    button("redo").disabled = !open?.writable || redoDepth(open.state) === 0;
    showConflict(open);

    this.#failures = new Map([...this.#failures].filter(([draft]) => draft.isEdited));
    const alerts = [...this.#failures].map(([{ name }, error]) => `${name} was not saved: ${reason(error)}.`);
    if (!this.#drafts.keep()) alerts.push("The browser has no room for the unsaved text, so a reload would lose it.");
    if (find("#alerts").textContent !== alerts.join("")) find("#alerts").replaceChildren(...alerts.map((alert) => make("p", {}, alert)));
  }

  async #showElsewhere() {
    const { inOpenTab, inClosedTab } = await unsavedElsewhere();
    [find("#in-open-tab").hidden, find("#in-closed-tab").hidden] = [!inOpenTab, !inClosedTab];
  }
}
