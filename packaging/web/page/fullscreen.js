// Full screen for the whole page, so that the canvas is sized by its style as at any other time.
// SDL's own way fixes the canvas's size, which then misses a rotation.
import { game } from "./game.js";

let waiting = false; // for a key, click or tap, without which a browser refuses

export const isFullscreen = () => waiting || Boolean(document.fullscreenElement);

async function enter() {
  if (!waiting || navigator.userActivation?.isActive === false) return;
  try {
    await document.documentElement.requestFullscreen({ navigationUI: "hide" });
  } catch {
    // Refused: the setting goes back to off.
  }
  waiting = false;
  game.windowChanged();
}

export function setFullscreen(wanted) {
  waiting = wanted && !document.fullscreenElement;
  if (waiting) queueMicrotask(enter); // once the program's frame is over
  if (!wanted && document.fullscreenElement) document.exitFullscreen();
}

function changed(entered) {
  if (!entered) game.interrupt(); // the browser keeps the Esc that was meant to pause
  game.windowChanged();
}

export function watchFullscreen() {
  for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, enter, true);
  document.addEventListener("fullscreenchange", () => changed(document.fullscreenElement));
  // The browser's own full screen, by F11, shows only here.
  matchMedia("(display-mode: fullscreen)").onchange = ({ matches }) => changed(matches);
}
