// Thinks off the page's thread. It is asked one question at a time.

import init, { Computer, Game } from "./pkg/playground.js";

const computer = init().then(() => new Computer(Math.random() * 2 ** 32));

/** @param {MessageEvent<import("./setup.js").Setup>} event */
onmessage = async ({ data: setup }) => {
  try {
    const thinker = await computer;
    const game = new Game(setup.rows, setup.cols, setup.length, setup.rules, setup.moves);
    const thought = thinker.think(game, setup.level);
    postMessage({ cell: thought?.cell, why: thought?.why });
    game.free();
  } catch (error) {
    // The page sees this as the worker's `error` event, which a rejected promise would not raise.
    reportError(error);
  }
};
