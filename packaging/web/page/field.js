// A real text field, which lies over the game's while that asks for text. It brings up a phone's own
// keyboard, and takes pastes and input methods. Places in the text are offsets in UTF-8.
const field = document.getElementById("field");
const encoder = new TextEncoder(), decoder = new TextDecoder();
let isLink = false;

const byteOffset = (index) => encoder.encode(field.value.slice(0, index)).length;
const indexIn = (text, offset) => decoder.decode(encoder.encode(text).slice(0, offset)).length;

export const readField = () => field.hidden ? null
  : [field.value, byteOffset(field.selectionStart), byteOffset(field.selectionEnd)];

// Called on every frame. Writing ends a composition, so it writes only what the game has changed.
export function showField(label, link, text, start, end) {
  if (String(readField()) === String([text, start, end]) && label === field.ariaLabel) return;
  isLink = link;
  Object.assign(field, { hidden: false, value: text, ariaLabel: label,
    inputMode: link ? "url" : "text", autocapitalize: link ? "off" : "sentences" });
  field.focus({ preventScroll: true });
  field.setSelectionRange(indexIn(text, start), indexIn(text, end));
}

export function placeField(...sides) {
  ["left", "top", "width", "height"].forEach((name, i) => { field.style[name] = `${sides[i]}px`; });
  field.style.fontSize = `${Math.max(sides[3] * 0.45, 16)}px`; // iOS zooms in on smaller text
}

export function hideField() {
  if (field.hidden) return;
  field.blur();
  field.hidden = true;
}

// Only Enter and Esc are the game's, unless they end a composition. A key's release always reaches
// SDL, which may have seen it go down.
function keyDown(event) {
  if (event.target !== field) return;
  const isComposing = event.isComposing || event.keyCode === 229;
  const answers = !isComposing && ["Enter", "Escape"].includes(event.key);
  if (answers && event.code) return;
  event.stopImmediatePropagation();
  if (!answers) return;
  for (const type of ["keydown", "keyup"]) { // a phone's keys have no code, which SDL goes by
    dispatchEvent(new KeyboardEvent(type, { key: event.key, code: event.key, keyCode: event.keyCode }));
  }
}

// As in typing_screen.c, a pasted link replaces the one that is there. Some phones paste by typing.
function replaceLink(event, text, sign) {
  if (!isLink || !sign.test(text ?? "")) return;
  event.preventDefault();
  field.value = text.trim();
}

// It must be called before anything else listens for keys.
export function watchField() {
  addEventListener("keydown", keyDown, true);
  addEventListener("keypress", (event) => event.target === field && event.stopPropagation(), true);
  field.addEventListener("paste", (event) => {
    event.stopPropagation();
    replaceLink(event, event.clipboardData.getData("text"), /[/:.]/);
  });
  field.addEventListener("beforeinput", (event) =>
    event.cancelable && replaceLink(event, event.data, /\w:\/\//));
}
