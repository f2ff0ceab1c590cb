// Sees that SDL hears where the mouse really is, and keeps it in the window while it steers.
//
// A page can hold the mouse only by a pointer lock, which hides the pointer and reports movements
// alone. So we add those up, draw a pointer, and give SDL places as usual. Where the lock is
// refused, a mouse that leaves the window counts as being at its edge.
import { game } from "./game.js";

const pointer = document.getElementById("pointer");
let steers = false;
let wasLocked = false;
let x = 0, y = 0;

const isLocked = () => Boolean(document.pointerLockElement);
const clamp = (value, size) => Math.min(Math.max(value, 0), size - 1);

function moveTo(newX, newY) {
  x = clamp(newX, innerWidth);
  y = clamp(newY, innerHeight);
  pointer.style.transform = `translate(${x}px, ${y}px)`;
  Module.canvas.dispatchEvent(new MouseEvent("mousemove", { clientX: x, clientY: y }));
}

// A browser grants it only soon after a click or a key, so each click is another chance.
function lock() {
  if (steers && !isLocked()) Module.canvas.requestPointerLock?.()?.catch(() => {});
}

export function keepMouse(wanted) {
  if (wanted === steers) return;
  steers = wanted;
  if (steers) lock();
  else if (isLocked()) document.exitPointerLock();
}

function lockChanged(event) {
  event.stopImmediatePropagation(); // SDL would turn to relative movement
  pointer.hidden = !isLocked();
  if (isLocked() && !steers) document.exitPointerLock(); // it was granted too late
  if (wasLocked && !isLocked() && steers) game.interrupt(); // the browser keeps the Esc
  wasLocked = isLocked();
}

function moved(event) {
  if (!event.isTrusted || (!steers && event.target !== Module.canvas)) return;
  event.stopImmediatePropagation();
  if (isLocked()) moveTo(x + event.movementX, y + event.movementY);
  else moveTo(event.clientX, event.clientY);
}

// SDL takes this for movement, but it also comes with a change of tab, at a false position.
function left(event) {
  const { clientX, clientY } = event;
  const isInside = clientX > 0 && clientX < innerWidth && clientY > 0 && clientY < innerHeight;
  event.stopImmediatePropagation();
  if (steers && !isInside && !isLocked()) moveTo(clientX, clientY);
}

export function watchMouse() {
  const onCanvas = (type, act) =>
    addEventListener(type, (event) => event.target === Module.canvas && act(event), true);
  addEventListener("mousemove", moved, true);
  addEventListener("pointerlockchange", lockChanged, true);
  addEventListener("mousedown", lock, true);
  onCanvas("mouseenter", (event) => event.stopImmediatePropagation());
  onCanvas("mouseleave", left);
  // SDL puts a click where the mouse last moved, but the page may have moved under it since.
  onCanvas("mousedown", (event) => isLocked() || moveTo(event.clientX, event.clientY));
  onCanvas("contextmenu", (event) => event.preventDefault());
}
