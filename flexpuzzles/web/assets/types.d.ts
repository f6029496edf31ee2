// What flexpuzzles/web/*.py puts into the page, and what the page and its worker tell each other.

interface Settings {
  /** The make code of each standard key, by its name in a key script. */
  codes: Record<string, number>;
  /** Each character by its 35 dots, as "#" and ".". */
  font: Record<string, string>;
  /** The text of worker.js. */
  worker: string;
  cores: Offer[];
}

interface Offer {
  name: string;
  label: string;
  about: string;
  legend: [caps: string[], meaning: string][];
  keyboard: Keyboard;
  /** The keys from a reset to Sudoku's empty board, if the core has one. */
  toOwnPuzzle: string[] | null;
  /** Whether its screens are the ones that screen.js knows. */
  readable: boolean;
  /** In base 64. */
  wasm: string;
}

interface Keyboard {
  /** Make codes by `KeyboardEvent.key` in lower case, perhaps after "ctrl+". */
  typed: Record<string, number>;
  /** Make codes by `KeyboardEvent.code`, for keys that no character stands for. */
  placed: Record<string, number>;
  buttons: Button[];
}

interface Button {
  code: number;
  face: string;
  caption: string;
  label: string;
  /** Its place in the keypad's grid, or "" for one in the row below. */
  area: string;
}

/** 480 rows of 640 colours, each red * 4 + green * 2 + blue. */
type Picture = Uint8Array;

/** What flexpuzzles/emulator/c/desk.c exports, as far as the page needs it. */
interface Desk {
  memory: WebAssembly.Memory;
  power_on(): void;
  reset(): void;
  run(clocks: number): void;
  frames(): number;
  screen(): number;
  picture(): number;
  key_down(code: number): void;
  key_up(code: number): void;
  keys_waiting(): number;
  parts(): number;
  digit(right: number): number;
  set_switches(bits: number): void;
  set_button2(pressed: number): void;
}

type Order =
  | { kind: "start"; wasm: string }
  | { kind: "down" | "repeat" | "up"; code: number }
  | { kind: "switches" | "button2"; level: number }
  | { kind: "rest"; resting: boolean }
  | { kind: "reset" | "settle" | "shown" };

type News =
  | { kind: "started"; parts: number }
  | { kind: "picture"; picture: Picture; digits: number[] }
  | { kind: "settled"; picture: Picture }
  | { kind: "speed"; share: number }
  | { kind: "failed"; cause: string };
