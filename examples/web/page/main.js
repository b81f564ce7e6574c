// Joins the controls to the game. Every rule comes from the library, through `src/lib.rs`.

import { Board } from "./board.js";
import init, { Computer, Game } from "./pkg/playground.js";
import { FIRST_SETUP, PRESETS, fillForm, fromAddress, presetOf, readForm, toAddress } from "./setup.js";
import { Thinker } from "./thinker.js";

/** @typedef {import("./setup.js").Setup} Setup */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : `${error}`);

const presets = /** @type {HTMLSelectElement} */ (element("preset"));
const levels = /** @type {HTMLSelectElement} */ (element("level"));
const playersForm = /** @type {HTMLFormElement} */ (element("players"));
const rulesForm = /** @type {HTMLFormElement} */ (element("rules"));
const board = new Board(element("board"), choose);
const thinker = new Thinker();

let setup = FIRST_SETUP;
/** @type {Game} */
let game;

const isYourTurn = () => setup.you === "both" || setup.you === game.side_to_move();
const canMove = () => isYourTurn() && !game.result();
// If the computer started, its first move is not yours to take back.
const canUndo = () => game.history().length > (setup.you === "O" ? 1 : 0);

/**
 * @param {Setup} next
 * @param {string} [message]
 * @throws If the library refuses it. The game in progress is then kept.
 */
function start(next, message) {
  const started = new Game(next.rows, next.cols, next.length, next.rules, next.moves);
  game?.free();
  [game, setup] = [started, next];
  fillForm(rulesForm, setup);
  fillForm(playersForm, setup);
  presets.value = presetOf(setup) ?? "";
  element("refusal").textContent = "";
  element("derive").textContent = game.derive();
  element("copy").textContent = "Copy";
  element("lines").textContent = `${game.line_count().toLocaleString("en")} ${game.line_count() === 1 ? "line" : "lines"}`;
  changed(message);
}

/** @param {string} [message] Shows it after any change of the game or its players, and lets the computer move. */
function changed(message) {
  thinker.cancel();
  setup = { ...setup, moves: game.move_list() };
  history.replaceState(null, "", toAddress(setup));
  if (!isYourTurn() && !game.result()) {
    think(setup.level, ({ cell }) => {
      game.play(cell);
      changed(`The computer played ${game.cell(cell).name}.`);
    });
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
  board.draw(game, hint);
  element("status").textContent = status();
  element("status").classList.toggle("thinking", thinker.isBusy);
  element("message").textContent = message;
  // A button that was truly disabled would lose the keyboard's focus.
  element("undo").ariaDisabled = `${!canUndo()}`;
  element("redo").ariaDisabled = `${!game.can_redo()}`;
  element("hint").ariaDisabled = `${!canMove()}`;
  levels.disabled = setup.you === "both";
}

function status() {
  const [result, side] = [game.result(), game.side_to_move()];
  if (result === "draw") return "A draw";
  if (setup.you === "both" && result) return `${result} wins`;
  if (result) return result === setup.you ? `You win, as ${result}` : `The computer wins, as ${result}`;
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

/** @param {() => boolean} step Takes it, and again if that makes it the computer's turn. */
function stepToYourTurn(step) {
  if (!step()) return;
  if (!isYourTurn()) step();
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

presets.onchange = () => start({ ...setup, ...PRESETS[presets.value], moves: "" });
playersForm.onchange = () => {
  setup = { ...setup, ...readForm(playersForm) };
  levels.value = setup.level;
  changed();
};
rulesForm.onsubmit = (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  try {
    start({ ...setup, rules: "", ...readForm(rulesForm), moves: "" });
    element("play").scrollIntoView({ block: "nearest" });
  } catch (error) {
    element("refusal").textContent = `These rules were refused: ${messageOf(error)}.`;
  }
};
element("new").onclick = () => start({ ...setup, moves: "" });
element("undo").onclick = () => stepToYourTurn(() => canUndo() && game.undo());
element("redo").onclick = () => stepToYourTurn(() => game.redo());
element("hint").onclick = () => {
  if (!canMove()) return;
  think("hard", ({ cell, why }) => draw(`Hint: ${why}`, cell));
  draw();
};
element("copy").onclick = async () => {
  // The text is selected too, for a browser that keeps its clipboard closed.
  getSelection()?.selectAllChildren(element("derive"));
  await navigator.clipboard.writeText(game.derive());
  element("copy").textContent = "Copied";
};
onhashchange = openAddress;
openAddress();
