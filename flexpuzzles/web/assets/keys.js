// The computer's keyboard, the keypad on the screen, and the list of keys.

import { find, make } from "#dom";
import { canvas } from "#monitor";

const [REPEAT_DELAY_MS, REPEAT_MS] = [500, 92]; // a PS/2 keyboard's
const TAP_MS = 100;

/** @typedef {(kind: "down" | "repeat" | "up", code: number) => void} Listener */

export class Keys {
  #listener;
  /** @type {Keyboard} */
  #keyboard = { typed: {}, placed: {}, buttons: [] };
  /** @type {Map<string, number>} By `event.code`, as Shift may come up before its key does. */
  #held = new Map();

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener("keydown", (event) => this.#down(event));
    addEventListener("keyup", (event) => this.#up(event.code));
    addEventListener("blur", () => {
      for (const place of this.#held.keys()) this.#up(place);
    });
  }

  /** @param {Offer} core */
  setUpFor({ keyboard, legend }) {
    this.#keyboard = keyboard;
    this.#held.clear();
    const { buttons } = keyboard;
    const grid = find("grid", HTMLElement);
    grid.replaceChildren(...buttons.filter((b) => b.area).map((b) => this.#button(b)));
    grid.classList.toggle(
      "steering",
      !buttons.some(({ area }) => /^(d\d|plus|minus|slash|star)$/.test(area)),
    );
    find("other-keys", HTMLElement).replaceChildren(
      ...buttons.filter((b) => !b.area).map((b) => this.#button(b)),
    );
    find("keys", HTMLElement).hidden = !legend.length;
    find("legend", HTMLElement).replaceChildren(
      ...legend.flatMap(([caps, meaning]) => [
        make("dt", ...caps.map((cap) => make("kbd", cap))),
        make("dd", meaning),
      ]),
    );
  }

  /** @param {KeyboardEvent} event */
  #down(event) {
    if (isForThePage(event)) return;
    const held = this.#held.get(event.code);
    const code = event.repeat ? held : this.#codeOf(event);
    if (code === undefined) return;
    event.preventDefault();
    canvas.focus({ preventScroll: true });
    this.#listener(event.repeat ? "repeat" : "down", code);
    this.#held.set(event.code, code);
    if (event.metaKey) this.#up(event.code); // a Mac will not say when
  }

  /** @param {string} place */
  #up(place) {
    const code = this.#held.get(place);
    if (code !== undefined) this.#listener("up", code);
    this.#held.delete(place);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {number | undefined}
   */
  #codeOf(event) {
    const { typed, placed } = this.#keyboard;
    if (event.code in placed) return placed[event.code];
    const key = event.key.toLowerCase();
    const gameHasModifier = [...this.#held.keys()].some((place) => /^(Control|Alt)/.test(place));
    if (event.getModifierState("AltGraph") || gameHasModifier) return typed[key];
    if (event.altKey) return undefined;
    if (!event.ctrlKey && !event.metaKey) return typed[key];
    return typed[`ctrl+${key === "z" && event.shiftKey ? "y" : key}`];
  }

  /** @param {Button} key */
  #button({ code, face, caption, label, area }) {
    const button = make("button", face, ...(caption ? [make("small", caption)] : []));
    button.setAttribute("aria-label", label);
    button.style.gridArea = area;
    let timer = 0;
    const repeat = () => {
      if (!button.isConnected) return;
      this.#listener("repeat", code);
      timer = setTimeout(repeat, REPEAT_MS);
    };
    whileHeld(button, (held) => {
      clearTimeout(timer);
      if (held) timer = setTimeout(repeat, REPEAT_DELAY_MS);
      this.#listener(held ? "down" : "up", code);
    });
    return button;
  }
}

/**
 * Tab always moves the focus, and a control that has it keeps the keys that work it.
 * @param {KeyboardEvent} event
 */
function isForThePage({ target, key }) {
  if (key === "Tab" || document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  const works = key === "Enter" || key === " ";
  return target.matches("textarea") || (works && target.matches("button, input, summary"));
}

/**
 * Makes a button that is down for as long as a finger, the mouse or a key holds it.
 * @param {HTMLButtonElement} button
 * @param {(held: boolean) => void} listener
 */
export function whileHeld(button, listener) {
  /** @param {boolean} held */
  const set = (held) => {
    if (held === button.classList.contains("held")) return;
    button.classList.toggle("held", held);
    listener(held);
  };
  let pointed = false;
  button.onpointerdown = (event) => {
    if (event.button !== 0) return;
    pointed = true;
    button.setPointerCapture(event.pointerId);
    set(true);
  };
  button.onkeydown = button.onkeyup = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    set(event.type === "keydown");
  };
  button.onpointerup = button.onpointercancel = button.onblur = () => set(false);
  button.onmousedown = (event) => event.preventDefault(); // the focus stays where it is
  button.oncontextmenu = (event) => event.preventDefault();
  button.onclick = () => {
    // A screen reader sends the click alone.
    if (!pointed) {
      set(true);
      setTimeout(set, TAP_MS, false);
    }
    pointed = false;
  };
}
