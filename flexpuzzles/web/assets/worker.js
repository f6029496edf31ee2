// Runs a core against the wall clock, on a thread of its own so that the page never waits for it.
// It is a classic script, as a page that is opened as a file may start no other kind of worker.

const CLOCKS_PER_MS = 25_175;
const FRAME_CLOCKS = 420_000;
const PIXELS = 640 * 480;
const SLICE_CLOCKS = 20_000;
const TURN_MS = 6; // how long a key may have to wait
const MOST_OWED_CLOCKS = 4 * FRAME_CLOCKS; // what is lost beyond this is not made up for
const SPEED_MS = 1000;

/** @param {News} news */
function tell(news) {
  self.postMessage(news, { transfer: "picture" in news ? [news.picture.buffer] : [] });
}

class Runner {
  #desk;
  #resting = false;
  #turning = false;
  #owed = 0;
  #reckonedAt = performance.now();
  #lap = { start: performance.now(), clocks: 0 };
  #pageIsReady = true;
  #shown = new Uint32Array(PIXELS / 4).fill(~0);
  #shownDigits = "";
  /** @type {number | "sending" | null} What "settle" waits for: the keyboard, and then a frame. */
  #awaited = null;
  #atOnce = new MessageChannel(); // a timer would idle for 4 ms

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#atOnce.port1.onmessage = () => this.#turn();
    desk.power_on();
    desk.run(FRAME_CLOCKS);
    tell({ kind: "started", parts: desk.parts() });
    this.#wake();
  }

  /** @param {Order} order */
  obey(order) {
    const desk = this.#desk;
    switch (order.kind) {
      case "down":
        desk.key_down(order.code);
        break;
      case "repeat":
        if (!desk.keys_waiting()) desk.key_down(order.code);
        break;
      case "up":
        desk.key_up(order.code);
        break;
      case "switches":
        desk.set_switches(order.level);
        break;
      case "button2":
        desk.set_button2(order.level);
        break;
      case "reset":
        desk.reset();
        break;
      case "settle":
        this.#awaited = "sending";
        break;
      case "shown":
        this.#pageIsReady = true;
        break;
      case "rest":
        this.#resting = order.resting;
        this.#wake();
        break;
    }
  }

  #wake() {
    if (this.#turning) return;
    this.#turning = true;
    this.#reckonedAt = performance.now();
    this.#lap = { start: this.#reckonedAt, clocks: 0 };
    this.#atOnce.port2.postMessage(null);
  }

  #turn() {
    if (this.#resting) {
      this.#turning = false;
      return;
    }
    const start = performance.now();
    const due = (start - this.#reckonedAt) * CLOCKS_PER_MS;
    this.#owed = Math.min(this.#owed + due, MOST_OWED_CLOCKS);
    this.#reckonedAt = start;
    while (this.#owed >= 2 * SLICE_CLOCKS && performance.now() - start < TURN_MS) this.#slice();
    this.#show();
    this.#measure();
    if (performance.now() - start >= TURN_MS) this.#atOnce.port2.postMessage(null);
    else setTimeout(() => this.#turn(), TURN_MS);
  }

  #slice() {
    const desk = this.#desk;
    // The moment of a key press seeds the games, so any moment must be possible.
    const clocks = Math.floor(SLICE_CLOCKS * (1 + Math.random()));
    desk.run(clocks);
    this.#owed -= clocks;
    this.#lap.clocks += clocks;
    if (this.#awaited === "sending") {
      // The frame in hand may have been begun before the last key.
      if (!desk.keys_waiting()) this.#awaited = desk.frames() + 2;
    } else if (this.#awaited !== null && desk.frames() >= this.#awaited) {
      this.#awaited = null;
      tell({ kind: "settled", picture: this.#copy(desk.picture()) });
    }
  }

  /** Sends the screen as the beam has drawn it so far, if that is news. */
  #show() {
    if (!this.#pageIsReady) return;
    const desk = this.#desk;
    const digits = [desk.digit(0), desk.digit(1)];
    const picture = this.#copy(desk.screen());
    const words = new Uint32Array(picture.buffer);
    let same = 0;
    while (same < words.length && words[same] === this.#shown[same]) same++;
    if (same === words.length && `${digits}` === this.#shownDigits) return;
    this.#shown.set(words);
    this.#shownDigits = `${digits}`;
    this.#pageIsReady = false;
    tell({ kind: "picture", picture, digits });
  }

  #measure() {
    const now = performance.now();
    const { start, clocks } = this.#lap;
    if (now - start < SPEED_MS) return;
    tell({ kind: "speed", share: clocks / (now - start) / CLOCKS_PER_MS });
    this.#lap = { start: now, clocks: 0 };
  }

  /** @param {number} address */
  #copy(address) {
    return new Uint8Array(this.#desk.memory.buffer, address, PIXELS).slice();
  }
}

/** @type {Runner | undefined} */
let runner;

self.onmessage = (/** @type {MessageEvent<Order>} */ { data: order }) => {
  if (order.kind !== "start") return runner?.obey(order);
  try {
    const bytes = Uint8Array.from(atob(order.wasm), (character) => character.charCodeAt(0));
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
    runner = new Runner(/** @type {Desk} */ (/** @type {unknown} */ (exports)));
  } catch (error) {
    tell({ kind: "failed", cause: String(error) });
  }
};
