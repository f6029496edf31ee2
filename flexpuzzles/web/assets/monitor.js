// Shows pictures at any size, with even lines.

import { find } from "#dom";

export const WIDTH = 640;
export const HEIGHT = 480;
const MOST_SCALE = 4;

const PALETTE = Uint32Array.from({ length: 8 }, (_, colour) => {
  const [red, green, blue] = [4, 2, 1].map((bit) => (colour & bit ? 255 : 0));
  return new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0];
});

export const canvas = find("screen", HTMLCanvasElement);
const original = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
const image = new ImageData(WIDTH, HEIGHT);
const pixels = new Uint32Array(image.data.buffer);

/** @param {Picture} picture */
export function show(picture) {
  for (let at = 0; at < pixels.length; at++) pixels[at] = PALETTE[picture[at]];
  original.getContext("2d")?.putImageData(image, 0, 0);
  enlarge();
}

// Each pixel becomes a square, a whole number wide, and the browser shrinks that smoothly to fit.
// Either step alone would blur the picture, or make some thin lines twice as thick as others.
function enlarge() {
  const fit = (canvas.clientWidth * devicePixelRatio) / WIDTH;
  const scale = Math.max(1, Math.min(Math.ceil(fit), MOST_SCALE));
  if (canvas.width !== WIDTH * scale) {
    canvas.width = WIDTH * scale;
    canvas.height = HEIGHT * scale;
  }
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) return;
  context.imageSmoothingEnabled = false;
  context.drawImage(original, 0, 0, canvas.width, canvas.height);
}

new ResizeObserver(enlarge).observe(canvas);

/**
 * Which pixel of the picture is under the pointer.
 * @param {MouseEvent} event
 */
export function pixelAt(event) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return {
    x: ((event.clientX - left) / width) * WIDTH,
    y: ((event.clientY - top) / height) * HEIGHT,
  };
}
