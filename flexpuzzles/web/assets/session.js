// One core from power-on: what the player does to it, and what its screen says has come of that.

import { Board } from "#board";
import { find } from "#dom";
import { show } from "#monitor";
import { showDigits, showParts } from "#parts";
import { describe, hasGameOn, keysForTap, readPanel } from "#screen";

const BOARD_FRAMES_PER_SECOND = 59.94;
const REFUSALS = new Map([
  ["NO SOLUTION", "This puzzle has no solution. It is on the board, for you to correct."],
  ["MANY SOLUTIONS", "This puzzle has several solutions. It is on the board, for you to correct."],
]);

/**
 * Puts a message above the picture, or takes it away.
 * @param {string} text
 */
export function complain(text) {
  const complaint = find("complaint", HTMLElement);
  complaint.textContent = text;
  if (text) complaint.scrollIntoView({ block: "nearest" });
}

export class Session {
  /** @type {"typing" | "checking" | null} What is being done with a puzzle that was given. */
  #puzzle = null;
  #touched = false;
  #gameOn = true;
  #drawing = 0;

  /** @param {Offer} core */
  constructor(core) {
    this.board = new Board(core, (news) => this.#hear(news));
    find("speed", HTMLElement).textContent = "Measuring the speed…";
    this.restIfHidden();
  }

  end() {
    cancelAnimationFrame(this.#drawing);
    this.board.switchOff();
  }

  /** In a user's game, whose screens mean nothing here, any input may have been worth keeping. */
  get hasProgress() {
    return this.#touched && this.#gameOn;
  }

  restIfHidden() {
    this.board.send({ kind: "rest", resting: document.hidden });
  }

  /** @param {Order} order */
  input(order) {
    if (order.kind === "up" || this.#takesInput()) this.board.inTurn(() => this.board.send(order));
  }

  /** @param {{x: number, y: number}} point */
  tap(point) {
    const { board } = this;
    if (!board.core.readable || !this.#takesInput()) return;
    board.inTurn(async () => board.press(keysForTap(await board.settled(), point)));
  }

  reset() {
    this.board.inTurn(() => {
      this.board.send({ kind: "reset" });
      this.#puzzle = null;
      this.#touched = false;
    });
  }

  /**
   * Types a puzzle into a core that has just been switched on, and has the core check it.
   * @param {string} cells
   */
  enter(cells) {
    const { board } = this;
    const menus = (board.core.toOwnPuzzle ?? []).map((key) => [key]);
    this.#puzzle = "typing";
    board.inTurn(async () => {
      for (const keys of [[], ...menus, [...cells], ["enter"]]) {
        board.press(keys);
        await board.settled();
      }
      board.press(["enter"]);
      this.#puzzle = "checking";
    });
  }

  #takesInput() {
    if (this.#puzzle === "typing") return false;
    this.#puzzle = null;
    this.#touched = true;
    return true;
  }

  /** @param {News} news */
  #hear(news) {
    if (news.kind === "picture") {
      this.#drawing = requestAnimationFrame(() => {
        this.board.send({ kind: "shown" });
        show(news.picture);
        showDigits(news.digits);
        if (this.board.core.readable) this.#read(news.picture);
      });
    } else if (news.kind === "started") {
      showParts(news.parts);
    } else if (news.kind === "speed") {
      showSpeed(news.share);
    } else if (news.kind === "failed") {
      find("speed", HTMLElement).textContent = "Stopped";
      complain(`This browser cannot run the core: ${news.cause}`);
    }
  }

  /** @param {Picture} picture */
  #read(picture) {
    const panel = readPanel(picture);
    if (!panel) return;
    this.#gameOn = hasGameOn(panel);
    const spoken = find("spoken", HTMLElement);
    if (spoken.textContent !== describe(panel)) spoken.textContent = describe(panel);
    const verdict = panel.rows[2];
    if (verdict === "ACCEPTED") complain("");
    if (this.#puzzle !== "checking") return;
    const refusal = REFUSALS.get(verdict);
    if (refusal) complain(refusal);
    else if (verdict === "ACCEPTED") this.board.press(["enter"]);
    else return;
    this.#puzzle = null;
  }
}

/** @param {number} measured a little over 1 while a delay is being made up for */
function showSpeed(measured) {
  const share = Math.min(measured, 1);
  const frames = Math.round(share * BOARD_FRAMES_PER_SECOND);
  find("speed", HTMLElement).textContent =
    `${Math.round(share * 100)}% of the board's speed\n${frames} of 60 frames a second`;
}
