// Shares the keyboard between the game and the browser, and learns what is printed on its keys.
import { game, isPlaying } from "./game.js";

const numbered = (first, codes) => codes.map((code, i) => [code, first + i]);

// SDL's scancodes, for the keys whose labels depend on the layout, and for the others in question.
const PRINTED = new Map([
  ...numbered(4, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`)),
  ...numbered(45, ["Minus", "Equal", "BracketLeft", "BracketRight", "Backslash"]),
  ...numbered(51, ["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash"]),
  ["IntlBackslash", 100],
]);
const LENT = new Map([ // the browser's, unless a player has bound them
  ["Tab", 43],
  ...numbered(58, ["F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12"]),
]);
const LEFT_ALT = 226, RIGHT_ALT = 230;
const SYSTEM_KEY = /^(Browser|Media|AudioVolume|Launch|Zoom)/;
const DEBUG_KEY = "F3";
const EDITING_LETTER = /^[cdsvxyz]$/i; // with Ctrl

const labels = new Map();

export const keyLabel = (scancode) => labels.get(scancode) ?? "";

function learn(character, code) {
  const scancode = PRINTED.get(code);
  const capital = character.toUpperCase();
  const label = capital.length === 1 ? capital : character; // "ß" would become "SS"
  if (!scancode || label.length !== 1 || labels.get(scancode) === label) return;
  labels.set(scancode, label);
  game.keymapChanged();
}

// Only some browsers tell the layout, and only to some pages. The rest show it key by key.
function askForLayout() {
  navigator.keyboard?.getLayoutMap().then((layout) => layout.forEach(learn), () => {});
}

// As in the game, a key goes by its letter, or on a layout without Latin letters by its place.
// SDL knows that a modifier is held only from that key's own events.
function isEditingKey(event) {
  if (["Control", "Meta", "Shift"].includes(event.key)) return true;
  if (!event.ctrlKey && !event.metaKey) return event.code === "Tab" && !event.altKey;
  return event.key.startsWith("Arrow") ||
    EDITING_LETTER.test(event.key > "\x7f" ? event.code.replace("Key", "") : event.key);
}

function isForTheGame(event) {
  if (game.hasShortcuts() && isEditingKey(event)) return true;
  if (game.awaitsKey() && !game.awaitsText()) return true;
  if (event.ctrlKey || event.metaKey) return event.getModifierState("AltGraph");
  if (event.altKey && !game.binds(LEFT_ALT) && !game.binds(RIGHT_ALT)) {
    return event.key === "Alt" || event.key === "Enter"; // for full screen
  }
  if (LENT.has(event.code)) return event.code === DEBUG_KEY || game.binds(LENT.get(event.code));
  return !SYSTEM_KEY.test(event.key);
}

// macOS tells of no key's release while Command is held, and SDL would take it to be still down.
function releaseSoon(event) {
  setTimeout(() => event.target.dispatchEvent(new KeyboardEvent("keyup", event)));
}

// SDL swallows every key that reaches it, so the browser's are stopped on their way there.
export function watchKeys() {
  addEventListener("keydown", (event) => {
    const modified = event.shiftKey || event.altKey || event.getModifierState("AltGraph");
    if (!modified && !event.ctrlKey && !event.metaKey) learn(event.key, event.code);
    if (!isPlaying() || !isForTheGame(event)) event.stopImmediatePropagation();
    else if (event.metaKey && event.key.length === 1) releaseSoon(event);
  }, true);
  addEventListener("keyup", (event) => isPlaying() || event.stopImmediatePropagation(), true);
  addEventListener("focus", askForLayout);
  askForLayout();
}
