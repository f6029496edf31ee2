// Reads the project's games from their pixels, as a player does. The cores have no port that says
// whether a game is on, nor one for a pointer.

import { settings } from "#dom";
import { WIDTH } from "#monitor";

const [BLUE, MAGENTA, WHITE] = [1, 5, 7];

const PANEL_LEFTS = [461, 462]; // Hanoi's is one to the right
const [ROWS, ROW_PX, TEXT_TOP, CHARACTERS, CHARACTER_PX] = [15, 32, 8, 14, 12];
const FIRST_ITEM_ROW = 4;
const [BOARD_LEFT, BOARD_TOP, CELL_PX, CELL_INSET] = [9, 24, 48, 4];
const [PEGS_LEFT, PEGS_TOP, PEG_PX] = [42, 280, 128];

const FIRST_MENU_ITEMS = ["1 SUDOKU", "1 EASY", "1 PLAY", "START"];
const ENDINGS = ["YOU WIN!", "SOLUTION", "SOLVED", "THE STORY", "ALL ARE NAMED"];

/**
 * @typedef {object} Panel
 * @property {string[]} rows 15 lines of text: the title is the second, and a message the third
 * @property {number} chosen the highlighted row of a menu, or -1
 */

/**
 * @param {Picture} picture
 * @returns {Panel | undefined} nothing if the beam is half way through changing a line
 */
export function readPanel(picture) {
  for (const left of PANEL_LEFTS) {
    const corners = Array.from({ length: ROWS }, (_, n) => (n * ROW_PX + TEXT_TOP) * WIDTH + left);
    const rows = corners.map((corner) => readRow(picture, corner));
    if (rows.every((row) => row !== undefined)) {
      return { rows, chosen: corners.findIndex((corner) => picture[corner - WIDTH] === WHITE) };
    }
  }
}

/**
 * @param {Picture} picture
 * @param {number} corner where the first character starts
 */
function readRow(picture, corner) {
  const paper = picture[corner - WIDTH];
  let text = "";
  for (let place = 0; place < CHARACTERS; place++) {
    let dots = "";
    for (let dot = 0; dot < 35; dot++) {
      const at = corner + place * CHARACTER_PX + 2 * (Math.floor(dot / 5) * WIDTH + (dot % 5));
      dots += picture[at] === paper ? "." : "#";
    }
    if (!(dots in settings.font)) return undefined;
    text += settings.font[dots];
  }
  return text.trim();
}

/** @param {Panel} panel */
export function hasGameOn({ rows }) {
  return !FIRST_MENU_ITEMS.includes(rows[FIRST_ITEM_ROW]) && !rows.some((r) => ENDINGS.includes(r));
}

/**
 * For a screen reader.
 * @param {Panel} panel
 */
export function describe({ rows, chosen }) {
  return [rows[1], rows[2], rows[chosen]].filter(Boolean).join(", ").toLowerCase();
}

/**
 * The keys that do what a tap at (x, y) asks for: take a menu's item, go to a cell, or use a peg.
 * @param {Picture} picture
 * @param {{x: number, y: number}} point
 * @returns {string[]}
 */
export function keysForTap(picture, { x, y }) {
  const panel = readPanel(picture);
  if (!panel) return [];
  if (x >= PANEL_LEFTS[0]) return keysForRow(panel, Math.floor(y / ROW_PX));
  if (panel.chosen >= 0) return [];
  if (panel.rows.includes("0 ERASE")) return keysForCell(picture, x, y);
  const peg = Math.floor((x - PEGS_LEFT) / PEG_PX) + 1;
  const isPeg = panel.rows.includes("1-3 TAKE/PUT") && y >= PEGS_TOP && peg >= 1 && peg <= 3;
  return isPeg ? [`${peg}`] : [];
}

/**
 * @param {Panel} panel
 * @param {number} row
 */
function keysForRow({ rows, chosen }, row) {
  const text = rows[row] ?? "";
  if (text.startsWith("ENTER ")) return ["enter"];
  if (/^[+*] /.test(text)) return [text[0]];
  const isItem = row >= FIRST_ITEM_ROW && text && !/ (LETTERS|MOVE)/.test(text);
  return chosen >= 0 && isItem ? [...steps(row - chosen, "up", "down"), "enter"] : [];
}

/**
 * @param {Picture} picture
 * @param {number} x
 * @param {number} y
 */
function keysForCell(picture, x, y) {
  const column = Math.floor((x - BOARD_LEFT) / CELL_PX);
  const row = Math.floor((y - BOARD_TOP) / CELL_PX);
  if (column < 0 || column > 8 || row < 0 || row > 8) return [];
  for (let down = 0; down < 9; down++) {
    for (let across = 0; across < 9; across++) {
      const corner = (BOARD_TOP + down * CELL_PX) * WIDTH + BOARD_LEFT + across * CELL_PX;
      const paper = picture[corner + CELL_INSET * (WIDTH + 1)];
      if (paper === BLUE || paper === MAGENTA) {
        return [...steps(row - down, "up", "down"), ...steps(column - across, "left", "right")];
      }
    }
  }
  return [];
}

/**
 * @param {number} count
 * @param {string} back
 * @param {string} forward
 * @returns {string[]}
 */
function steps(count, back, forward) {
  return Array(Math.abs(count)).fill(count < 0 ? back : forward);
}
