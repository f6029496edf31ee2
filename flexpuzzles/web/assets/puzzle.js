// Reads one Sudoku from pasted text or a link.

export class BadPuzzle extends Error {}

const CELL = /[0-9.*_xX-]/;
const WHOLE = /(?<![\w.*-])[0-9.*_xX-]{81}(?![\w.*-])/g;
const SEPARATORS = /[\s`|!+,;:'"()[\]{}\u2500-\u257f]/g;
const REMARK = /^\s*(#|\/\/|%|\[?(?![xX]{2})\p{L}{2})/u; // a comment or a title

/**
 * @param {string} text 81 cells on one line, or a grid as a page or a spreadsheet gives it
 * @returns {string} 81 digits, with 0 for a blank
 * @throws {BadPuzzle}
 */
export function readPuzzle(text) {
  const plain = text.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const cells = (onOneLine(plain) ?? inRows(plain)).replace(/\D/g, "0");
  checkClues(cells);
  return cells;
}

/** @param {string} text */
function onOneLine(text) {
  const found = [...text.matchAll(WHOLE)].map(([cells]) => cells).filter((c) => /\d/.test(c));
  const unsolved = found.filter((cells) => /[^1-9]/.test(cells));
  if (unsolved.length > 1) throw new BadPuzzle(`There are ${unsolved.length} puzzles. Give one.`);
  return unsolved[0] ?? found[0];
}

/** @param {string} text */
function inRows(text) {
  const lines = text.split(/\r\n?|\n/).map((line) => (REMARK.test(line) ? "" : line));
  const dashIsBlank = lines.some((line) => /\d/.test(line) && line.includes("-"));
  const rows = lines
    .map((line, at) => ({ cells: cellsIn(line, dashIsBlank), line: at + 1 }))
    .filter(({ cells }) => cells);
  if (!rows.length) throw new BadPuzzle("There is no puzzle: it takes 81 cells.");
  for (const { cells, line } of rows) {
    const stray = [...cells].find((cell) => !CELL.test(cell));
    const where = lines.length > 1 ? ` on line ${line}` : "";
    if (stray) throw new BadPuzzle(`“${stray}”${where} is neither a digit nor a blank.`);
  }
  const odd = rows.length > 1 && rows.find(({ cells }) => cells.length % 9);
  if (odd) throw new BadPuzzle(`Line ${odd.line} has ${cellCount(odd.cells)}, but a row has 9.`);
  const cells = rows.map((row) => row.cells).join("");
  if (cells.length !== 81) throw new BadPuzzle(`It has ${cellCount(cells)}, but a puzzle has 81.`);
  return cells;
}

/**
 * @param {string} line
 * @param {boolean} dashIsBlank
 */
function cellsIn(line, dashIsBlank) {
  for (const separator of "\t,;") {
    const fields = line.split(separator).map((field) => field.replace(/[\s"]/g, "") || "0");
    if (fields.length === 9 && fields.every((field) => field.length === 1)) return fields.join("");
  }
  const cells = line.replace(SEPARATORS, "");
  const isRuling = /^\D*[-=]\D*$/.test(line);
  const isBlankRow = dashIsBlank && cells.length === 9 && !/[+=]/.test(line);
  return isRuling && !isBlankRow ? "" : cells;
}

/** @param {string} cells */
function cellCount(cells) {
  return cells.length === 1 ? "1 cell" : `${cells.length} cells`;
}

/**
 * The core would only say that there is no solution.
 * @param {string} cells
 */
function checkClues(cells) {
  const seen = new Set();
  for (const [at, digit] of [...cells].entries()) {
    if (digit === "0") continue;
    const [row, column] = [Math.floor(at / 9), at % 9];
    const box = `The box at row ${row - (row % 3) + 1}, column ${column - (column % 3) + 1}`;
    for (const unit of [`Row ${row + 1}`, `Column ${column + 1}`, box]) {
      const complaint = `${unit} has two ${digit}s.`;
      if (seen.has(complaint)) throw new BadPuzzle(complaint);
      seen.add(complaint);
    }
  }
}
