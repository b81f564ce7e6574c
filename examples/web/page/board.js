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
  #element;
  #onChoose;

  /**
   * @param {HTMLElement} element
   * @param {(cell: number) => void} onChoose
   */
  constructor(element, onChoose) {
    this.#element = element;
    this.#onChoose = onChoose;
  }

  /**
   * @param {Game} game
   * @param {number} [hint] The cell that a hint marks.
   */
  draw(game, hint) {
    if (game.rows() !== this.#rows || game.cols() !== this.#cols) this.#build(game.rows(), game.cols());
    const [last, line] = [game.history().at(-1), game.winning_line()];
    this.#cells.forEach((element, index) => {
      const cell = game.cell(index);
      const { name, owner, foul } = cell;
      cell.free();
      const [row, col] = [Math.floor(index / this.#cols), index % this.#cols];
      const marks = { last: index === last, winning: line.includes(index), hinted: index === hint, foul: !!foul };
      for (const [mark, isOn] of Object.entries(marks)) element.classList.toggle(mark, isOn);

      // A move is a letter and a row, or under gravity a column's number. Very wide boards only number their cells.
      const [, letter, number] = name.match(/(\D*)(\d+)/) ?? [];
      const heading = letter || (Number(number) === col + 1 ? number : undefined);
      setData(element, "owner", owner);
      setData(element, "row", letter && col === 0 ? number : undefined);
      setData(element, "col", row === this.#rows - 1 ? heading : undefined);

      const place = letter ? name : `column ${col + 1}, row ${this.#rows - row}`;
      const notes = [marks.last && "last move", marks.winning && "in the line", marks.hinted && "hint", foul && `foul: ${foul}`];
      element.ariaLabel = [place, owner ?? "empty", ...notes].filter(Boolean).join(", ");
      element.title = foul ? `Foul: ${foul}` : "";
    });
  }

  /**
   * @param {number} rows
   * @param {number} cols
   */
  #build(rows, cols) {
    [this.#rows, this.#cols] = [rows, cols];
    this.#element.style.setProperty("--rows", `${rows}`);
    this.#element.style.setProperty("--cols", `${cols}`);
    this.#cells = Array.from({ length: rows * cols }, (_, index) => {
      const cell = Object.assign(document.createElement("div"), { role: "gridcell", className: "cell", tabIndex: -1 });
      cell.append(document.createElement("span"));
      cell.onclick = () => this.#onChoose(index);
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
      this.#onChoose(index);
    } else if (event.key in STEPS) {
      const [down, across] = STEPS[event.key];
      const row = within(Math.floor(index / this.#cols) + down, this.#rows);
      this.#cells[row * this.#cols + within((index % this.#cols) + across, this.#cols)].focus();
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
