// What is being played, as the forms and the address hold it. It is all text, which the library checks.

/** @typedef {{ rows: string, cols: string, length: string, rules: string }} Rules */
/** @typedef {Rules & { moves: string, you: string, level: string }} Setup */

/** @type {Record<string, Rules>} */
export const PRESETS = {
  "Tic-tac-toe": { rows: "3", cols: "3", length: "3", rules: "" },
  "4×4": { rows: "4", cols: "4", length: "4", rules: "" },
  "Connect Four": { rows: "6", cols: "7", length: "4", rules: "gravity" },
  Gomoku: { rows: "15", cols: "15", length: "5", rules: "" },
  Renju: { rows: "15", cols: "15", length: "5", rules: "renju" },
  Caro: { rows: "15", cols: "15", length: "5", rules: "exact_caro" },
  "Four or a square": { rows: "5", cols: "5", length: "4", rules: "squares" },
  Misère: { rows: "3", cols: "3", length: "3", rules: "misere" },
};

/** @type {Setup} */
export const FIRST_SETUP = { ...PRESETS["Connect Four"], moves: "", you: "X", level: "medium" };

/**
 * @param {Rules} rules
 * @returns {string | undefined} The name of the preset with these rules.
 */
export function presetOf(rules) {
  return Object.keys(PRESETS).find((name) => areSameRules(PRESETS[name], rules));
}

/**
 * @param {Rules} ours
 * @param {Rules} theirs
 */
export function areSameRules(ours, theirs) {
  /** @param {Rules} some */
  const text = (some) => [some.rows, some.cols, some.length, ...some.rules.split("_").sort()].join();
  return text(ours) === text(theirs);
}

/**
 * @param {unknown} error Its message may name the library's keys, in backticks.
 * @param {HTMLFormElement} form Each of its labels has one of those keys.
 * @returns {string} The message with the form's labels, and without the advice that only a programmer could take.
 */
export function inFormsWords(error, form) {
  const labels = new Map([...form.querySelectorAll("label")].map((label) => [label.dataset.key, label.textContent.trim()]));
  return (error instanceof Error ? error.message : `${error}`)
    .replace(/, or say `directions.*|; shrink it.*/, "")
    .replace(/`patterns(\[0\])?`( or `lines`)?/, "`patterns`")
    .replace(/`([^`]+)`/g, (quoted, key) => (labels.has(key) ? `“${labels.get(key)}”` : quoted))
    .replace("this picture", "a square")
    .replace("remove it", "untick it")
    .replace("a 2D grid with ", "");
}

/**
 * @param {string} hash The part of an address from `#` on.
 * @param {string[]} levels
 * @returns {Setup}
 * @throws If it has a part that no game's address has.
 */
export function fromAddress(hash, levels) {
  const parts = new URLSearchParams(hash.slice(1));
  if (hash.length <= 1) return FIRST_SETUP;
  // An address that was typed by hand has no count of its parts.
  if (parts.has("parts") && (parts.size === 1 || parts.get("parts") !== `${parts.size - 1}`)) throw new Error("it has been cut short");
  parts.delete("parts");
  for (const key of parts.keys()) {
    if (!Object.hasOwn(FIRST_SETUP, key)) throw new Error(`it has an unknown part, "${key.slice(0, 20)}"`);
    if (parts.getAll(key).length > 1) throw new Error(`it has "${key}" twice`);
  }
  const setup = { ...FIRST_SETUP, rows: "", cols: "", length: "", rules: "", ...Object.fromEntries(parts) };
  if (!["X", "O", "both"].includes(setup.you)) throw new Error("you can play X, O or both");
  if (!levels.includes(setup.level)) throw new Error(`the levels are ${levels.join(", ")}`);
  return setup;
}

/**
 * The count of parts comes first, and the level last. No level is the start of another, so any cut can be told.
 * @param {Setup} setup
 * @returns {string}
 */
export function toAddress(setup) {
  const { level, ...others } = setup;
  const parts = Object.entries({ ...others, level }).filter(([, value]) => value !== "");
  return `#parts=${parts.length}&${new URLSearchParams(parts)}`;
}

/**
 * @param {HTMLFormElement} form
 * @returns {Record<string, string>} Each field's value. Those of ticked boxes with one name are joined by `_`.
 */
export function readForm(form) {
  const data = new FormData(form);
  return Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name).join("_")]));
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} values
 */
export function fillForm(form, values) {
  for (const field of form.querySelectorAll("input")) {
    if (field.type === "checkbox") field.checked = values[field.name].split("_").includes(field.value);
    else field.value = values[field.name];
  }
  for (const field of form.querySelectorAll("select")) field.value = values[field.name];
}
