// Connects the page's controls to the core that is running.

import { find, make, settings } from "#dom";
import { Keys } from "#keys";
import { canvas, pixelAt } from "#monitor";
import { connectParts } from "#parts";
import { BadPuzzle, readPuzzle } from "#puzzle";
import { complain, Session } from "#session";

const LINK = "#puzzle=";

const { cores } = settings;
const sudokuCore = cores.find((core) => core.toOwnPuzzle);
const puzzleBox = find("puzzle", HTMLTextAreaElement);
const keys = new Keys((kind, code) => session.input({ kind, code }));
const choices = cores.map((core) => {
  const button = make("button", core.label);
  button.onclick = async () => {
    if (core === session.board.core || !(await mayLeave())) return;
    forgetPuzzle();
    switchTo(core);
  };
  return button;
});
let session = start(cores[0]);

/** @param {Offer} core */
function start(core) {
  for (const [at, button] of choices.entries()) {
    button.setAttribute("aria-pressed", `${cores[at] === core}`);
  }
  find("about", HTMLElement).textContent = core.about;
  find("pointing", HTMLElement).hidden = !core.readable;
  keys.setUpFor(core);
  canvas.focus({ preventScroll: true });
  return new Session(core);
}

/** @param {Offer} core */
function switchTo(core) {
  session.end();
  session = start(core);
}

/** @returns {Promise<boolean>} */
async function mayLeave() {
  if (!session.hasProgress) return true;
  const dialog = find("leaving", HTMLDialogElement);
  if (dialog.open) return false;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  canvas.focus({ preventScroll: true });
  return dialog.returnValue === "leave";
}

/** @param {string} fragment */
function setAddress(fragment) {
  history.replaceState(null, "", location.href.split("#")[0] + fragment);
}

function forgetPuzzle() {
  complain("");
  if (location.hash) setAddress("");
}

/** @param {string} text */
async function playPuzzle(text) {
  if (!sudokuCore) return;
  puzzleBox.value = text;
  let cells;
  try {
    cells = readPuzzle(text);
  } catch (error) {
    if (!(error instanceof BadPuzzle)) throw error;
    complain(`That puzzle cannot be played. ${error.message}`);
    return;
  }
  if (!(await mayLeave())) return;
  complain("");
  setAddress(LINK + cells);
  switchTo(session.board.core.toOwnPuzzle ? session.board.core : sudokuCore);
  session.enter(cells);
  scrollTo(0, 0);
}

function followLink() {
  if (!location.hash.startsWith(LINK)) return;
  const text = location.hash.slice(LINK.length).split("&")[0];
  playPuzzle(new URLSearchParams(`text=${text}`).get("text") ?? "");
}

if (cores.length > 1) {
  const [full, ...course] = choices;
  find("cores", HTMLElement).append(full, make("span", "Course editions:"), ...course);
}
find("own", HTMLElement).hidden = !sudokuCore;
connectParts((order) => session.input(order));

find("reset", HTMLButtonElement).onclick = async () => {
  if (!(await mayLeave())) return;
  forgetPuzzle();
  session.reset();
  canvas.focus();
};
find("play", HTMLButtonElement).onclick = () => playPuzzle(puzzleBox.value);
puzzleBox.onkeydown = (event) => {
  // While a grid is being typed row by row, Enter starts the next row.
  if (event.key !== "Enter" || !/^\S{81}$/.test(puzzleBox.value.trim())) return;
  event.preventDefault();
  playPuzzle(puzzleBox.value);
};
find("complaint", HTMLElement).onclick = () => complain("");
canvas.onclick = (event) => session.tap(pixelAt(event));

// After a click on a control, Enter and Space belong to the game again.
addEventListener("click", ({ target, detail }) => {
  const isControl = target instanceof Element && target.closest("button, #switches");
  if (detail && isControl) setTimeout(() => canvas.focus({ preventScroll: true }));
});
addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text");
  if (text && target !== puzzleBox) playPuzzle(text);
});
addEventListener("hashchange", followLink);
addEventListener("beforeunload", (event) => {
  if (session.hasProgress) event.preventDefault();
});
document.addEventListener("visibilitychange", () => session.restIfHidden());

complain("");
followLink();
