// The canvas: its size, the part of it that notches leave clear, and the loss of its graphics.
import { game } from "./game.js";

const safeArea = document.getElementById("safe-area");

// In CSS pixels. `side` counts clockwise from the top.
export function safeInset(side) {
  const name = ["Top", "Right", "Bottom", "Left"][side];
  return parseFloat(getComputedStyle(safeArea)[`border${name}Width`]);
}

// A browser need not restore a context that it has taken away, but a new canvas gets a new one.
export function replaceCanvas() {
  const fresh = Module.canvas.cloneNode();
  Module.canvas.replaceWith(fresh);
  Module.canvas = fresh;
  Module.ctx = null; // or Emscripten would hand out the lost one again
}

// SDL measures the canvas on this event, which a phone may send before it has finished turning.
function measureAgain() {
  dispatchEvent(new UIEvent("resize"));
  game.windowChanged();
}

export function watchPicture() {
  addEventListener("webglcontextlost", ({ target }) => {
    if (target === Module.canvas) game.graphicsLost();
  }, true);
  new ResizeObserver(measureAgain).observe(safeArea);
  screen.orientation?.addEventListener("change", measureAgain); // a half turn moves only the notch
}
