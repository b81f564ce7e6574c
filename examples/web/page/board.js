// Draws a game, and tells which cell was chosen by mouse, touch or keyboard.

/** @typedef {import("./pkg/playground.js").Game} Game */

/** @type {Record<string, [number, number]>} For each key, how many rows and columns it moves. */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export class Board {
  /** @type {HTMLElement[]} */
  #cells = [];
  #rows = 0;
  #cols = 0;
  /** @type {Game | undefined} */
  #game;
  /** @type {number | undefined} The cell that the pointer or the keyboard is on. */
  #aimed;
  #element;
  #onChoose;

  /**
   * @param {HTMLElement} element
   * @param {(cell: number) => void} onChoose
   */
  constructor(element, onChoose) {
    this.#element = element;
    this.#onChoose = onChoose;
    element.onpointerleave = () => this.#aim(undefined);
  }

  /**
   * @param {Game} game
   * @param {boolean} linesLose
   * @param {number} [hint] The cell that a hint marks.
   */
  draw(game, linesLose, hint) {
    if (game.rows() !== this.#rows || game.cols() !== this.#cols) this.#build(game.rows(), game.cols());
    this.#game = game;
    const [last, inLines, hasLetters] = [game.history().at(-1), new Set(game.cells_in_lines()), game.has_letters()];
    this.#cells.forEach((element, index) => {
      const cell = game.cell(index);
      const { place, owner, foul } = cell;
      cell.free();
      const [row, col, isInLine] = [Math.floor(index / this.#cols), index % this.#cols, inLines.has(index)];
      const marks = { last: index === last, winning: isInLine && !linesLose, losing: isInLine && linesLose, hinted: index === hint, foul: !!foul };
      for (const [mark, isOn] of Object.entries(marks)) element.classList.toggle(mark, isOn);

      setData(element, "owner", owner);
      setData(element, "row", col === 0 ? `${this.#rows - row}` : undefined);
      setData(element, "col", row < this.#rows - 1 ? undefined : hasLetters ? place[0] : `${col + 1}`);

      const notes = [marks.last && "last move", marks.winning && "in the line", marks.losing && "in the losing line", marks.hinted && "hint", foul && `foul: ${foul}`];
      element.ariaLabel = [place, owner ?? "empty", ...notes].filter(Boolean).join(", ");
      element.title = foul ? `Foul: ${foul}` : "";
    });
    this.#aim(this.#aimed);
  }

  focus() {
    this.#cells.find((cell) => cell.tabIndex === 0)?.focus();
  }

  /** @param {number | undefined} aimed Under gravity, shows this cell's column, and where a piece would land in it. */
  #aim(aimed) {
    this.#aimed = aimed;
    const landing = aimed === undefined ? undefined : this.#game?.landing(aimed);
    this.#cells.forEach((cell, index) => {
      cell.classList.toggle("aimed", landing !== undefined && index % this.#cols === landing % this.#cols);
      cell.classList.toggle("landing", index === landing);
    });
  }

  /**
   * @param {number} rows
   * @param {number} cols
   */
  #build(rows, cols) {
    [this.#rows, this.#cols, this.#aimed] = [rows, cols, undefined];
    this.#element.style.setProperty("--rows", `${rows}`);
    this.#element.style.setProperty("--cols", `${cols}`);
    this.#cells = Array.from({ length: rows * cols }, (_, index) => {
      const cell = Object.assign(document.createElement("div"), { role: "gridcell", className: "cell", tabIndex: -1 });
      cell.append(document.createElement("span"));
      // The second click of a double click is no move.
      cell.onclick = ({ detail }) => detail > 1 || this.#onChoose(index);
      cell.onpointerenter = () => this.#aim(index);
      cell.onfocus = () => this.#makeTabStop(index);
      cell.onkeydown = (event) => this.#onKey(event, index);
      return cell;
    });
    const lines = Array.from({ length: rows }, (_, row) => {
      const line = Object.assign(document.createElement("div"), { role: "row" });
      line.append(...this.#cells.slice(row * cols, (row + 1) * cols));
      return line;
    });
    this.#element.replaceChildren(...lines);
    this.#makeTabStop(Math.floor(rows / 2) * cols + Math.floor(cols / 2));
  }

  /** @param {number} index The one cell at which the Tab key stops. */
  #makeTabStop(index) {
    this.#cells.forEach((cell, other) => (cell.tabIndex = other === index ? 0 : -1));
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} index
   */
  #onKey(event, index) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) this.#onChoose(index);
    } else if (event.key in STEPS) {
      const [down, across] = STEPS[event.key];
      const row = within(Math.floor(index / this.#cols) + down, this.#rows);
      const next = row * this.#cols + within((index % this.#cols) + across, this.#cols);
      this.#cells[next].focus();
      this.#aim(next);
    } else {
      return;
    }
    event.preventDefault();
  }
}

/**
 * @param {number} place
 * @param {number} count
 */
function within(place, count) {
  return Math.max(0, Math.min(place, count - 1));
}

/**
 * @param {HTMLElement} element
 * @param {string} key
 * @param {string | undefined} value
 */
function setData(element, key, value) {
  if (value === undefined) delete element.dataset[key];
  else element.dataset[key] = value;
}
