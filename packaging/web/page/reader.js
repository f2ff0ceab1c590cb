// The game for a screen reader: unseen elements that lie over the canvas, one for each of the
// screen's texts and items, and a live region. src/app/narrator.h says what they hold.
import { game } from "./game.js";

const [layer, heading, texts, items, news] = ["reader", "screen", "texts", "items", "news"]
  .map((id) => document.getElementById(id));
const NEWS_MS = 10000; // after which it is no longer there to be come across
const SLIDER = { type: "range", min: -1, max: 1, value: 0 }; // moved, it steps and springs back

let focused = null; // the element of the item that Enter acts on

const spoken = (...parts) => parts.filter(Boolean).join(", ").replace(/\s+·\s+|\n/g, ", ");

function set(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// A reader finds by touch only what can be touched. Other fingers must still get to the game, even
// if the element has gone by the time that they lift.
function passTouchesOn(element) {
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    element.addEventListener(type, (event) => {
      const { touches, changedTouches, targetTouches } = event;
      if (event.cancelable) event.preventDefault();
      Module.canvas.dispatchEvent(
        Object.assign(new Event(type), { touches, changedTouches, targetTouches }));
    }, { passive: false });
  }
  return element;
}

function makeItem({ steps }) {
  const element = passTouchesOn(document.createElement(steps ? "input" : "div"));
  element.onfocus = () => element === focused || game.focusItem(element.index);
  if (!steps) {
    set(element, "role", "button");
    element.onclick = () => game.pressItem(element.index, 0);
    return element;
  }
  element.oninput = () => {
    game.pressItem(element.index, Number(element.value));
    element.value = SLIDER.value;
  };
  return Object.assign(element, SLIDER);
}

function fillItem(element, { index, name, value, detail, help, steps, chosen }) {
  element.index = index;
  set(element, "aria-label", spoken(name, !steps && value));
  set(element, "aria-valuetext", steps && spoken(value || detail || name));
  // Not every reader, nor Chromium's own view of the tree, gives a slider's text.
  set(element, "aria-description", spoken(steps && value, detail, help));
  set(element, "aria-current", chosen && "true");
}

// Makes `parent` hold an element for each entry. One that keeps its key keeps its element, and so
// the reader's place.
function mirror(parent, entries, keyOf, make, fill) {
  const spare = [...parent.children];
  const elements = entries.map((entry) => {
    const at = spare.findIndex(({ key }) => key === keyOf(entry));
    const element = at < 0 ? make(entry) : spare.splice(at, 1)[0];
    const [left, top, width, height] = entry.box.map((length) => `${length}px`);
    Object.assign(element.style, { left, top, width, height });
    element.key = keyOf(entry);
    fill(element, entry);
    return element;
  });
  spare.forEach((element) => element.remove());
  elements.forEach((element, i) =>
    parent.children[i] === element || parent.insertBefore(element, parent.children[i] ?? null));
  return elements;
}

// A text field or a dialog keeps the focus, and so does the page around a frame.
function takeFocus(element) {
  const { activeElement, body } = document;
  const isLost = activeElement === body || activeElement === null;
  const hasMoved = element !== focused;
  focused = element;
  for (const each of [items, ...items.children]) each.tabIndex = each === element ? 0 : -1;
  if ((isLost || (hasMoved && layer.contains(activeElement))) &&
      (window === top || document.hasFocus())) element.focus({ preventScroll: true });
}

function say(lines) {
  const line = document.createElement("p");
  line.textContent = lines.map((each) => spoken(each).replace(/[^.!?:…]$/, "$&.")).join(" ");
  news.append(line);
  setTimeout(() => line.remove(), NEWS_MS);
}

export function narrate(json) {
  const now = JSON.parse(json);
  setText(heading, now.heading);
  mirror(texts, now.texts, ({ text }) => text.replace(/\d/g, ""),
    () => passTouchesOn(document.createElement("p")),
    (element, { text }) => setText(element, spoken(text)));
  // A button with new words is a new one, so that they are said.
  const keyOf = ({ name, value, steps }) => [now.screen, name, steps || value].join();
  const elements = mirror(items, now.items, keyOf, makeItem, fillItem);
  takeFocus(elements.find(({ index }) => index === now.focus) ?? items);
  if (now.say.length > 0) say(now.say);
}

// It must be called before SDL listens for keys.
export function watchReader() {
  // A reader may have put the focus on an item that the game's own keys pass over.
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    const step = { Enter: 0, " ": 0, ArrowLeft: -1, ArrowRight: 1 }[key];
    if (target.parentNode !== items || target === focused || step === undefined) return;
    if (step !== 0 && target.type !== SLIDER.type) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    game.pressItem(target.index, step);
  }, true);
  addEventListener("pointermove", ({ pointerType }) =>
    layer.classList.toggle("under-mouse", pointerType === "mouse"), true);
}
