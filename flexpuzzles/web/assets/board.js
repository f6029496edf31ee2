// A board with one core in it: the page's end of worker.js.

import { settings } from "#dom";

const script = URL.createObjectURL(new Blob([settings.worker], { type: "text/javascript" }));

export class Board {
  #worker = new Worker(script);
  #inputs = Promise.resolve();
  /** @type {(picture: Picture) => void} */
  #onSettled = () => {};

  /**
   * @param {Offer} core
   * @param {(news: News) => void} listener
   */
  constructor(core, listener) {
    this.core = core;
    this.#worker.onmessage = (/** @type {MessageEvent<News>} */ { data: news }) => {
      if (news.kind === "settled") this.#onSettled(news.picture);
      else listener(news);
    };
    this.#worker.onerror = ({ message }) => listener({ kind: "failed", cause: message });
    this.send({ kind: "start", wasm: core.wasm });
  }

  switchOff() {
    this.#worker.onmessage = null;
    this.#worker.terminate();
  }

  /** @param {Order} order */
  send(order) {
    this.#worker.postMessage(order);
  }

  /**
   * Keeps the player's inputs in their order, though some have to wait for the screen.
   * @param {() => void | Promise<void>} input
   */
  inTurn(input) {
    this.#inputs = this.#inputs.then(input);
  }

  /** @param {string[]} keys by their names in a key script */
  press(keys) {
    for (const key of keys) {
      this.send({ kind: "down", code: settings.codes[key] });
      this.send({ kind: "up", code: settings.codes[key] });
    }
  }

  /**
   * A whole frame, begun after the last key has been sent. Call it from `inTurn`.
   * @returns {Promise<Picture>}
   */
  settled() {
    return new Promise((resolve) => {
      this.#onSettled = resolve;
      this.send({ kind: "settle" });
    });
  }
}
