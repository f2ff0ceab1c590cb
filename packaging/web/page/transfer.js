// What passes between the game and the user's other programs: the clipboard, and downloads.
import { game } from "./game.js";

const PASTE_LIMIT = 512; // TYPING_SIZE

// It works only just after a key or a tap, but it answers at once.
export function copyBySelecting(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.style = "position: fixed; opacity: 0";
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

// A page that is not on HTTPS has no navigator.clipboard, and any page may be refused both ways.
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (copyBySelecting(text)) return;
    prompt("The browser did not let the game copy the link. Here it is:", text);
  }
}

// The dialog also brings up a phone's own keyboard.
export const paste = () => prompt("Paste or type it here:") ?? "";

export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

export function watchClipboard() {
  addEventListener("paste", (event) =>
    game.textPasted(event.clipboardData.getData("text").slice(0, PASTE_LIMIT)));
}
