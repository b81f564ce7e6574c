// Joins the controls to the game. Every rule comes from the library, through `src/lib.rs`.

import { Board } from "./board.js";
import init, { Computer, Game } from "./pkg/playground.js";
import { FIRST_SETUP, PRESETS, areSameRules, fillForm, fromAddress, inFormsWords, presetOf, readForm, toAddress } from "./setup.js";
import { Thinker } from "./thinker.js";

/** @typedef {import("./setup.js").Setup} Setup */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const presets = /** @type {HTMLSelectElement} */ (element("preset"));
const levels = /** @type {HTMLSelectElement} */ (element("level"));
const playersForm = /** @type {HTMLFormElement} */ (element("players"));
const rulesForm = /** @type {HTMLFormElement} */ (element("rules"));
/** @param {unknown} error */
const messageOf = (error) => inFormsWords(error, rulesForm);
const board = new Board(element("board"), choose);
const thinker = new Thinker();

let setup = FIRST_SETUP;
/** @type {Game} */
let game;

/** @param {string} name */
const hasRule = (name) => setup.rules.split("_").includes(name);
const isYourTurn = () => setup.you === "both" || setup.you === game.side_to_move();
const canMove = () => isYourTurn() && !game.result();
// If the computer started, its first move is not yours to take back.
const canUndo = () => game.history().length > (setup.you === "O" ? 1 : 0);
const rulesInForm = () => ({ ...setup, rules: "", ...readForm(rulesForm), moves: "" });
/** @param {Setup} some */
const gameOf = (some) => new Game(some.rows, some.cols, some.length, some.rules, some.moves);

/**
 * @param {Setup} next
 * @param {string} [message]
 * @throws If the library refuses it. The game in progress is then kept.
 */
function start(next, message) {
  const started = gameOf(next);
  game?.free();
  [game, setup] = [started, next];
  fillForm(rulesForm, setup);
  fillForm(playersForm, setup);
  presets.value = presetOf(setup) ?? "";
  showRulesInForm();
  changed(message);
}

/**
 * Leaves the game in progress behind in the browser's history, so that Back returns to it.
 * @param {Partial<Setup>} rules
 */
function startAnew(rules) {
  const next = { ...setup, ...rules, ...readForm(playersForm), moves: "" };
  gameOf(next).free();
  if (canUndo()) history.pushState(null, "", location.href);
  start(next);
}

/** Shows the Rust for the rules in the form, and says if they are not those of the game. */
function showRulesInForm() {
  let [rust, ways] = ["", ""];
  try {
    const sample = gameOf(rulesInForm());
    const count = sample.line_count();
    rust = sample.rust();
    ways = `${count.toLocaleString("en")} ${count === 1 ? "way" : "ways"} to ${rust.includes("misere") ? "lose" : "win"}`;
    sample.free();
    element("refusal").textContent = "";
  } catch (error) {
    element("refusal").textContent = `These rules are refused: ${messageOf(error)}.`;
  }
  element("pending").textContent = areSameRules(rulesInForm(), setup) ? "" : "These rules are not in force. The game on the board keeps its own.";
  element("derive").textContent = rust;
  element("lines").textContent = ways;
  Object.assign(element("copy"), { textContent: "Copy", ariaDisabled: `${!rust}` });
}

/** @param {string} [message] Shows it after any change of the game or its players, and lets the computer move. */
function changed(message) {
  thinker.cancel();
  // A game that is over keeps its players, so that the page keeps its word on who won.
  setup = { ...setup, ...(game.result() ? {} : readForm(playersForm)), moves: game.move_list() };
  history.replaceState(null, "", toAddress(setup));
  if (!isYourTurn() && !game.result()) {
    think(setup.level, ({ cell }) => changed(`The computer played ${game.play(cell)}.`));
  }
  draw(message);
}

/**
 * @param {string} level
 * @param {(thought: import("./thinker.js").Thought) => void} onThought
 */
function think(level, onThought) {
  thinker.ask({ ...setup, level }, onThought, () => draw("The computer could not think. Reload the page to try again."));
}

/**
 * @param {string} [message]
 * @param {number} [hint]
 */
function draw(message = "", hint) {
  board.draw(game, hasRule("misere"), hint);
  element("fouls").hidden = !hasRule("renju");
  element("status").textContent = status();
  element("status").classList.toggle("thinking", thinker.isBusy);
  element("message").textContent = message;
  // A button that was truly disabled would lose the keyboard's focus.
  element("undo").ariaDisabled = `${!canUndo()}`;
  element("redo").ariaDisabled = `${!game.can_redo()}`;
  element("hint").ariaDisabled = `${!canMove()}`;
  levels.ariaDisabled = `${setup.you === "both"}`;
}

function status() {
  const [result, side] = [game.result(), game.side_to_move()];
  if (result === "draw") return "A draw";
  const cause = hasRule("misere") ? `: ${side === "X" ? "O" : "X"} made a line` : "";
  if (setup.you === "both" && result) return `${result} wins${cause}`;
  if (result) return `${result === setup.you ? "You win" : "The computer wins"}, as ${result}${cause}`;
  if (thinker.isBusy) return isYourTurn() ? "Thinking of a hint…" : `The computer is thinking, as ${side}…`;
  return setup.you === side ? `Your move, as ${side}` : `${side} to move`;
}

/** @param {number} cell */
function choose(cell) {
  if (!isYourTurn()) return;
  try {
    game.play(cell);
  } catch (error) {
    return draw(`Not there: ${messageOf(error)}.`);
  }
  changed();
}

/** @param {() => boolean} step Takes it, and again for as long as it is the computer's turn. */
function stepToYourTurn(step) {
  if (!step()) return;
  while (!isYourTurn() && step());
  changed();
}

function openAddress() {
  try {
    start(fromAddress(location.hash, Computer.levels()));
  } catch (error) {
    start(FIRST_SETUP, `That address is damaged: ${messageOf(error)}. Here is a new game.`);
  }
}

await init().catch((error) => {
  element("status").textContent = "The game could not be loaded. The README says how to build and serve it.";
  throw error;
});
presets.append(...Object.keys(PRESETS).map((name) => new Option(name)), Object.assign(new Option("Your own", ""), { disabled: true }));
levels.append(...Computer.levels().map((level) => new Option(level)));

presets.onchange = () => startAnew(PRESETS[presets.value]);
playersForm.onchange = () => changed(game.result() ? "That counts from the next game." : "");
rulesForm.oninput = showRulesInForm;
rulesForm.onsubmit = (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  if (element("refusal").textContent) return;
  startAnew(rulesInForm());
  board.focus();
};
element("new").onclick = () => startAnew({});
element("undo").onclick = () => stepToYourTurn(() => canUndo() && game.undo());
element("redo").onclick = () => stepToYourTurn(() => game.redo());
element("hint").onclick = () => {
  if (!canMove()) return;
  think("hard", ({ cell, why }) => draw(`Hint: ${why}`, cell));
  draw();
};
element("copy").onclick = async () => {
  const rust = element("derive").textContent;
  if (!rust) return;
  // The text is selected too, for a browser that keeps its clipboard closed.
  getSelection()?.selectAllChildren(element("derive"));
  await navigator.clipboard.writeText(rust);
  element("copy").textContent = "Copied";
};
onhashchange = openAddress;
openAddress();
