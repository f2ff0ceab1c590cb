// What passes between the game and the user's other programs: the clipboard, and downloads.
import { game } from "./game.js";

const PASTE_LIMIT = 512; // TYPING_SIZE
const DOUBLE_CLICK_MS = 600;
const GESTURES = ["keydown", "mouseup", "touchend"]; // on which a button acts

let lastDownload = {};

const copyDialog = () => document.getElementById("copy");

// Unlike navigator.clipboard, this needs no HTTPS, and says at once whether it has worked.
export function copy(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.style = "position: fixed; opacity: 0";
  document.body.append(field);
  field.select();
  field.setSelectionRange(0, text.length); // for iOS
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

// A controller cannot reach the dialog's button, so any new press of its own closes it.
function closeOnControllerPress(wasDown) {
  const pads = [...navigator.getGamepads?.() ?? []];
  const isDown = pads.some((pad) => pad?.buttons.some((button) => button.pressed));
  if (isDown && !wasDown) copyDialog().close();
  if (copyDialog().open) requestAnimationFrame(() => closeOnControllerPress(isDown));
}

export function showToCopy(text) {
  const field = copyDialog().querySelector("textarea");
  field.value = text;
  if (copyDialog().open) return;
  copyDialog().showModal();
  field.select();
  closeOnControllerPress(true);
}

// The dialog also brings up a phone's own keyboard.
export const paste = () => prompt(tr("Paste or type it here:")) ?? "";

export function download(name, bytes) {
  const now = performance.now();
  if (name === lastDownload.name && now - lastDownload.time < DOUBLE_CLICK_MS) return;
  lastDownload = { name, time: now };
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

export function watchClipboard() {
  addEventListener("paste", (event) =>
    game.textPasted(event.clipboardData.getData("text").slice(0, PASTE_LIMIT)));
  // While the dialog is open its keys are the browser's, and SDL must not swallow them.
  for (const type of ["keydown", "keypress"]) {
    addEventListener(type, (event) => copyDialog().open && event.stopImmediatePropagation(), true);
  }
  // WebKit lets a page copy only while it handles a gesture, so a menu cannot wait for the next
  // frame. A listener that is added as the event sets out runs after all of SDL's.
  for (const type of GESTURES) {
    addEventListener(type, () => addEventListener(type, game.takeInput, { once: true }), true);
  }
}
