// Files and links that come in, by a drop, the file picker or a paste; and that go out, by a phone's
// share sheet.
import { game } from "./game.js";
import { download, showToCopy } from "./transfer.js";

const DROPPED = "/tmp/dropped";
const START_SIZE = 1024 * 1024 + 1; // a byte over READER_SIZE_LIMIT, so such an arena is refused
const LINK_SIZE = 100 * 1024 + 1; // likewise, over LINK_SIZE_LIMIT
const START = 0, WHOLE = 1; // FileNeed, in page_web.h
let drops = 0;
let picker; // Safari forgets the choice if nothing refers to the element

async function takeFile(file) {
  const folder = `${DROPPED}/${drops++}`; // two files may have one name
  const path = `${folder}/${file.name}`;
  Module.FS.mkdirTree(folder);
  try {
    const write = async (size) => Module.FS.writeFile(path,
      new Uint8Array(await file.slice(0, size).arrayBuffer()), { canOwn: true });
    await write(START_SIZE);
    const need = file.size > START_SIZE ? game.fileNeed(path, file.size) : START;
    if (need === WHOLE) await write(file.size);
    else if (need !== START) return;
  } catch {
    // What cannot be read at all is a folder, and the program says so.
    if (!Module.FS.analyzePath(path).exists) Module.FS.mkdir(path);
  }
  game.fileDropped(path);
}

async function takeFiles(files) {
  for (const file of [...files]) await takeFile(file);
}

const takeLink = (text) => text === null || game.textDropped(text.slice(0, LINK_SIZE));

function take(data) {
  if (data.files.length > 0) takeFiles(data.files);
  else takeLink(data.getData("text"));
}

// It has no list of types, as an iPhone would then offer no file of a type that it does not know.
export function pickFiles() {
  if (navigator.userActivation?.isActive === false) return false;
  picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.onchange = ({ target }) => takeFiles(target.files);
  picker.click();
  return true;
}

export async function pasteLink() {
  try {
    takeLink(await navigator.clipboard.readText());
  } catch {
    takeLink(prompt(tr("Paste the link here:"))); // without HTTPS, or without leave to read
  }
}

// Some desktops have a sheet too, but there people expect a copy or a download.
export const hasShareSheet = () => Boolean(navigator.share) && matchMedia("(pointer: coarse)").matches;

// Closing the sheet is no failure, and nor is a second tap while it opens.
function share(data, otherwise) {
  navigator.share(data).catch(({ name }) =>
    name === "AbortError" || name === "InvalidStateError" || otherwise());
}

export const shareLink = (url) => share({ url }, () => showToCopy(url));

// Android's sheet takes only some types of file, and may not say so until it is asked to open.
export function shareFile(name, bytes) {
  const type = name.endsWith(".zip") ? "application/zip" : "application/octet-stream";
  const data = { files: [new File([bytes], name, { type })] };
  if (hasShareSheet() && navigator.canShare?.(data)) share(data, () => download(name, bytes));
  else download(name, bytes);
}

export function watchFiles() {
  // Left to itself, the browser would show the file in place of the game.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer);
  });
  addEventListener("paste", (event) => game.takesLinks() && take(event.clipboardData));
  // If SDL got Ctrl+V, it would keep the browser from pasting.
  addEventListener("keydown", (event) => {
    const isPaste = (event.ctrlKey || event.metaKey) && event.keyCode === "V".charCodeAt(0);
    if (isPaste && game.takesLinks()) event.stopImmediatePropagation();
  }, true);
}
