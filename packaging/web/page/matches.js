// Keeps the saved matches in IndexedDB, by name. The program sees them as plain files in its
// matches folder, and says when it has written, moved or removed one.
import { game } from "./game.js";

const FOLDER = "/data/pong/matches";
const STORE = "matches";
const FINE = 0, BLOCKED = 1, FULL = 2; // StorageStatus, in page_web.h
const PATIENCE_MS = 3000; // some browsers never answer, and the game must start all the same

const stored = new Set(); // the names of those files that are known to be in the database
const otherTabs = globalThis.BroadcastChannel && new BroadcastChannel("pong-matches");
let database;

export const isMatch = (path) => path.startsWith(`${FOLDER}/`) && path.endsWith(".pongrec");

const exists = (name) => Module.FS.analyzePath(`${FOLDER}/${name}`).exists;

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("pong", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

// Resolves to the answer to a request, once what it changed is safely stored.
async function ask(mode, makeRequest) {
  database ??= open();
  const transaction = (await database).transaction(STORE, mode);
  const request = makeRequest(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => {
      if (mode === "readwrite") otherTabs?.postMessage("changed");
      resolve(request.result);
    };
    transaction.onabort = () => reject(transaction.error);
  });
}

// Takes in what was saved or deleted on another visit, or in another tab.
async function pull() {
  const known = [...stored];
  const names = await ask("readonly", (store) => store.getAllKeys());
  for (const name of known.filter((each) => !names.includes(each))) {
    stored.delete(name);
    if (exists(name)) Module.FS.unlink(`${FOLDER}/${name}`);
  }
  for (const name of names.filter((each) => !stored.has(each) && !exists(each))) {
    const bytes = await ask("readonly", (store) => store.get(name));
    if (!bytes) continue;
    Module.FS.mkdirTree(`${FOLDER}/${name}`.replace(/\/[^/]*$/, ""));
    Module.FS.writeFile(`${FOLDER}/${name}`, bytes, { canOwn: true });
    stored.add(name);
  }
}

// The game does without what cannot be read, and a save reports its own failure.
const tryToPull = () => pull().catch(() => {});

export function loadMatches() {
  addEventListener("focus", tryToPull);
  document.addEventListener("visibilitychange", tryToPull);
  otherTabs?.addEventListener("message", tryToPull);
  return Promise.race([tryToPull(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

const nameOf = (path) => path.slice(FOLDER.length + 1);

// A file that is not stored stays out of the list, but is there to be downloaded.
export const matchIsStored = (path) => isMatch(path) && stored.has(nameOf(path));

const statusOf = (error) => (error?.name === "QuotaExceededError" ? FULL : BLOCKED);
const reportFailure = (error) => game.matchStored(statusOf(error));

export async function matchChanged(path) {
  // The address may have put the settings somewhere that is not kept.
  if (!isMatch(path)) return queueMicrotask(() => game.matchStored(BLOCKED));
  const name = nameOf(path);
  try {
    if (exists(name)) {
      const bytes = Module.FS.readFile(path);
      await ask("readwrite", (store) => store.add(bytes, name));
      stored.add(name);
      game.matchStored(FINE);
    } else if (stored.has(name)) {
      await ask("readwrite", (store) => store.delete(name));
      stored.delete(name);
    }
  } catch (error) {
    if (!exists(name)) return; // a deletion has failed, and the match will be back on the next visit
    reportFailure(error);
  }
}

// A backup's matches go in one transaction, so that all are stored or none.
const batch = [];
export async function storeMatches(path, left) {
  batch.push(path);
  if (left > 0) return;
  const paths = batch.splice(0);
  const status = !isMatch(path) ? await BLOCKED : await ask("readwrite", (store) => {
    try {
      return paths.map((each) => store.add(Module.FS.readFile(each), nameOf(each)));
    } catch (error) {
      store.transaction.abort();
      throw error;
    }
  }).then(() => FINE, statusOf);
  if (status === FINE) paths.forEach((each) => stored.add(nameOf(each)));
  game.matchesStored(status);
}

export const hasMatches = () => stored.size > 0;

// One transaction moves it, so the match is always stored under one name or the other.
export async function matchMoved(from, to) {
  if (from === to) return;
  const bytes = Module.FS.readFile(to);
  stored.delete(nameOf(from));
  stored.add(nameOf(to));
  try {
    await ask("readwrite", (store) => {
      const request = store.add(bytes, nameOf(to));
      store.delete(nameOf(from));
      return request;
    });
  } catch (error) {
    stored.delete(nameOf(to));
    if (exists(nameOf(to))) Module.FS.unlink(to);
    await tryToPull();
    reportFailure(error);
  }
}
