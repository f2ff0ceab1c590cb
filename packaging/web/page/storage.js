// Mirrors the game's data folder in localStorage, one item for each file. The program uses plain
// files: what other tabs have stored is taken in before it looks at one, and what it has written is
// stored at once. A failure is an error of that very call, and undoes it, so that the files are
// always what is stored. Saved matches are too large for it, and are left to matches.js.
import { hasMatches, isMatch } from "./matches.js";

const DATA_HOME = "/data";
const FOLDER = `${DATA_HOME}/pong`; // where os_data_path leads
const PREFIX = "pong/";
const SETTINGS = `${FOLDER}/settings.txt`;
const SETTINGS_KEY = "pong-settings"; // holds text; the other items hold a character for each byte
const SETTINGS_LINK = "/settings.txt"; // an address may name the settings by this path
const DRAFT = /\.\d+\.new$/; // os_replace_file is about to rename it
const WORTH_KEEPING = /(\.arena|\/(records|people|cup)\.txt)$/;
const EACCES = 2, ENOSPC = 51; // in Emscripten's numbering
const FINE = 0, BLOCKED = 1, FULL = 2; // StorageStatus, in page_web.h

const mirrored = new Map(); // path to item, as last read from the storage or written to it
let trouble = FINE;
let upToDate = false;

export const storageStatus = () => trouble;

// Asks the browser, once a visit, not to clear the storage by itself. Firefox asks the user in turn,
// so this waits until there is more to keep than settings.
let hasAsked = false;
export function askToKeep() {
  if (hasAsked || !(hasMatches() || [...mirrored.keys()].some((path) => WORTH_KEEPING.test(path)))) {
    return;
  }
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}

const isWithin = (path, folder) => `${path}/`.startsWith(`${folder}/`);
const exists = (path) => Module.FS.analyzePath(path).exists;
const keyOf = (path) => (path === SETTINGS ? SETTINGS_KEY : PREFIX + path.slice(FOLDER.length + 1));

function absolute(path) {
  const { parentPath, name } = Module.FS.analyzePath(path, true);
  return `${parentPath}/${name}`;
}

function pathOf(key) {
  if (key === SETTINGS_KEY) return SETTINGS;
  return key.startsWith(PREFIX) ? `${FOLDER}/${key.slice(PREFIX.length)}` : null;
}

function readItem(path) {
  const bytes = Module.FS.readFile(path);
  if (path === SETTINGS) return new TextDecoder().decode(bytes);
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

function writeItem(path, item) {
  const { FS } = Module;
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, path === SETTINGS ? item : Uint8Array.from(item, (c) => c.charCodeAt(0)));
}

function filesAt(path) {
  const { FS } = Module;
  if (!exists(path) || DRAFT.test(path) || isMatch(path)) return [];
  if (!FS.isDir(FS.stat(path).mode)) return [path];
  return FS.readdir(path).filter((name) => name !== "." && name !== "..")
    .flatMap((name) => filesAt(`${path}/${name}`));
}

function takeIn(path, item) {
  if (item === (mirrored.get(path) ?? null)) return;
  if (item === null) {
    mirrored.delete(path);
    Module.FS.unlink(path);
  } else {
    writeItem(path, item);
    mirrored.set(path, item);
  }
}

function attempt(act) {
  try {
    act();
  } catch {
    // The game does without what cannot be read, and a save that matters reports its own failure.
  }
}

// Once in a frame is enough, as a browser shows no other tab's change in the middle of one.
function pull() {
  if (upToDate) return;
  upToDate = true;
  queueMicrotask(() => { upToDate = false; });
  attempt(() => {
    const stored = Object.keys(localStorage).map(pathOf).filter(Boolean);
    for (const path of new Set([...mirrored.keys(), ...stored])) {
      attempt(() => takeIn(path, localStorage.getItem(keyOf(path))));
    }
  });
}

// Stores a file or a folder as it now is, which may be gone.
function push(place) {
  if (!isWithin(place, FOLDER) || DRAFT.test(place)) return;
  try {
    for (const path of filesAt(place)) {
      const item = readItem(path);
      localStorage.setItem(keyOf(path), item);
      mirrored.set(path, item);
      trouble = FINE; // not on a removal, which is how the program clears up after a failure
    }
    for (const path of mirrored.keys()) {
      if (!isWithin(path, place) || exists(path)) continue;
      localStorage.removeItem(keyOf(path));
      mirrored.delete(path);
    }
  } catch (error) {
    trouble = error.name === "QuotaExceededError" ? FULL : BLOCKED;
    throw new Module.FS.ErrnoError(trouble === FULL ? ENOSPC : EACCES);
  }
}

// Puts a file or a folder back as it is stored.
function undo(place) {
  if (!isWithin(place, FOLDER)) return;
  for (const path of filesAt(place)) Module.FS.unlink(path);
  for (const [path, item] of mirrored) if (isWithin(path, place)) writeItem(path, item);
}

function pushOrUndo(...places) {
  try {
    places.forEach(push);
  } catch (error) {
    places.forEach(undo);
    throw error;
  }
}

const ACCESS_MODE = 3; // O_ACCMODE. A stream's own isWrite is always true in some versions
const writtenBy = (stream) => (stream?.flags & ACCESS_MODE ? [Module.FS.getPath(stream.node)] : []);

// Wraps one of the file system's calls. Those that the mirror makes itself go straight through.
let mirroring = false;
function hook(name, after = () => {}) {
  const call = Module.FS[name];
  Module.FS[name] = (...values) => {
    if (mirroring) return call(...values);
    mirroring = true;
    try {
      pull();
      const result = call(...values);
      after(...values);
      return result;
    } finally {
      mirroring = false;
    }
  };
}

// Emscripten's rename leaves a file that it replaces in its table of names. That file would come
// back once the new one was moved or removed.
function mendRename(FS) {
  const { rename } = FS;
  FS.rename = (from, to) => {
    const [moved, replaced] = [from, to].map((path) => FS.analyzePath(path, true).object);
    rename(from, to);
    if (replaced && replaced !== moved) FS.destroyNode(replaced);
  };
}

export function mirrorDataFolder() {
  const { ENV, FS } = Module;
  ENV.XDG_DATA_HOME = DATA_HOME;
  FS.mkdirTree(FOLDER);
  FS.symlink(SETTINGS, SETTINGS_LINK);
  mendRename(FS);
  hook("open");
  hook("stat");
  hook("close", (stream) => pushOrUndo(...writtenBy(stream)));
  hook("unlink", (path) => pushOrUndo(absolute(path)));
  hook("rename", (from, to) => pushOrUndo(absolute(to), absolute(from)));
  // A hidden page may be ended without a word, with files that are still being written.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) FS.streams.flatMap(writtenBy).forEach((path) => attempt(() => push(path)));
  });
}
