// The board's two digits, eight switches and second button, for a core that has ports for them.

import { find, make } from "#dom";
import { whileHeld } from "#keys";

const SWITCHES = 8;
const [DIGITS_BITS, SWITCHES_BIT, BUTTON_BIT] = [3, 4, 8];
const SEGMENTS = [..."abcdefg"];

const digits = ["Left", "Right"].map((side) => {
  const segments = SEGMENTS.map((name) => Object.assign(make("i"), { className: name }));
  const element = make("div", ...segments);
  element.setAttribute("role", "img");
  find("digits", HTMLElement).append(element);
  return { side, element, segments };
});

/** @param {(order: Order) => void} send */
export function connectParts(send) {
  const boxes = Array.from({ length: SWITCHES }, (_, bit) => {
    const box = Object.assign(make("input"), { type: "checkbox" });
    box.setAttribute("role", "switch");
    box.setAttribute("aria-label", `Switch ${bit + 1}`);
    box.onchange = () => {
      const level = boxes.reduce((bits, { checked }, at) => bits | (Number(checked) << at), 0);
      send({ kind: "switches", level });
    };
    find("switches", HTMLElement).append(make("label", box, `${bit + 1}`));
    return box;
  });
  whileHeld(find("button2", HTMLButtonElement), (held) => {
    send({ kind: "button2", level: Number(held) });
  });
}

/** @param {number} parts as desk.c gives them */
export function showParts(parts) {
  find("parts", HTMLElement).hidden = !parts;
  find("digits", HTMLElement).hidden = !(parts & DIGITS_BITS);
  find("switches", HTMLElement).hidden = !(parts & SWITCHES_BIT);
  find("button2", HTMLElement).hidden = !(parts & BUTTON_BIT);
}

/** @param {number[]} levels of each digit; bit 0 lights segment a */
export function showDigits(levels) {
  for (const [at, { side, element, segments }] of digits.entries()) {
    const lit = SEGMENTS.filter((_, bit) =>
      segments[bit].classList.toggle("lit", Boolean((levels[at] >> bit) & 1)),
    );
    const shown = lit.length ? `segments ${lit.join(" ")}` : "dark";
    element.setAttribute("aria-label", `${side} digit: ${shown}`);
  }
}
