// The page's side of the worker.

/** @typedef {{ cell: number, why: string }} Thought */

export class Thinker {
  /** @type {Worker | undefined} */
  #worker;
  isBusy = false;

  /**
   * @param {import("./setup.js").Setup} setup A game in progress, and the level to think at.
   * @param {(thought: Thought) => void} onThought
   * @param {() => void} onFailure
   */
  ask(setup, onThought, onFailure) {
    this.cancel();
    this.isBusy = true;
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => {
      this.isBusy = false;
      onThought(data);
    };
    this.#worker.onerror = () => {
      this.cancel();
      onFailure();
    };
    this.#worker.postMessage(setup);
  }

  /** Drops the reply that is on its way. A worker that is thinking hears no message, so it is ended. */
  cancel() {
    if (!this.isBusy || !this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.isBusy = false;
  }
}
