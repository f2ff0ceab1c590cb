// Sees that SDL hears where the mouse really is, and keeps it in the window while it steers.
//
// A page can hold the mouse only by a pointer lock, which hides the pointer and reports movements
// alone. So we add those up, draw a pointer, and give SDL places as usual. Where the lock is
// refused, a mouse that leaves the window counts as being at its edge.
import { game } from "./game.js";

const pointer = document.getElementById("pointer");
let steers = false;
let isAsking = false, isLocked = false;
let isPen = false; // which points at places, and cannot be held
let x = 0, y = 0;

const clamp = (value, size) => Math.min(Math.max(value, 0), size - 1);

function moveTo(newX, newY) {
  x = clamp(newX, innerWidth);
  y = clamp(newY, innerHeight);
  pointer.style.transform = `translate(${x}px, ${y}px)`;
  Module.canvas.dispatchEvent(new MouseEvent("mousemove", { clientX: x, clientY: y }));
}

function lock() {
  if (!steers || isPen || isLocked || isAsking || !Module.canvas.requestPointerLock) return;
  isAsking = true;
  Module.canvas.requestPointerLock()?.catch(() => {});
}

// Called on every frame. A browser grants the first lock only soon after a click or a key.
export function confineMouse(wanted) {
  const begins = wanted && !steers;
  steers = wanted;
  if (begins || navigator.userActivation?.isActive) lock();
  if (!steers && isLocked) document.exitPointerLock();
}

function lockChanged(event) {
  event.stopImmediatePropagation(); // SDL would turn to relative movement
  isAsking = false;
  isLocked = Boolean(document.pointerLockElement);
  pointer.hidden = !isLocked;
  if (!isLocked && steers) game.interrupt(); // the browser keeps the Esc that was meant to pause
}

function moved(event) {
  if (!event.isTrusted || (!steers && event.target !== Module.canvas)) return;
  event.stopImmediatePropagation();
  if (isLocked) moveTo(x + event.movementX, y + event.movementY);
  else moveTo(event.clientX, event.clientY);
}

// SDL takes this for movement, but it also comes with a change of tab, at a false position.
function left(event) {
  const { clientX, clientY } = event;
  const isInside = clientX > 0 && clientX < innerWidth && clientY > 0 && clientY < innerHeight;
  event.stopImmediatePropagation();
  if (steers && !isInside && !isLocked) moveTo(clientX, clientY);
}

export function watchMouse() {
  const onCanvas = (type, act) =>
    addEventListener(type, (event) => event.target === Module.canvas && act(event), true);
  addEventListener("mousemove", moved, true);
  addEventListener("pointermove", ({ pointerType }) => { isPen = pointerType === "pen"; }, true);
  addEventListener("pointerlockchange", lockChanged, true);
  addEventListener("pointerlockerror", () => { isAsking = false; }, true);
  addEventListener("mousedown", lock, true); // WebKit grants it only within the gesture
  onCanvas("mouseenter", (event) => event.stopImmediatePropagation());
  onCanvas("mouseleave", left);
  // SDL puts a click where the mouse last moved, but the page may have moved under it since.
  onCanvas("mousedown", (event) => isLocked || moveTo(event.clientX, event.clientY));
  onCanvas("contextmenu", (event) => event.preventDefault());
}
