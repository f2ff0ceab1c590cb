// Links to a game or an arena, and dropped files.
import { readAddress } from "./address.js";
import { game, isPlaying } from "./game.js";
import { isInvitation } from "./online.js";

const LINK = "#arena=";
const DROPPED = "/tmp/dropped";
const SIZE_LIMIT = 1024 * 1024; // READER_SIZE_LIMIT: a byte more, and the program refuses the file
const DEFAULT_RULES = "default-rules"; // the flag that marks a link to a game
let drops = 0;

export const hasArenaLink = () => location.hash.startsWith(LINK);
export const arenaLink = () => location.hash.slice(LINK.length);
export const pageAddress = () => location.origin + (isInvitation() ? "/" : location.pathname);

const isGameLink = () => new URLSearchParams(location.search).has(DEFAULT_RULES);

function isFile(path) {
  try {
    return Boolean(Module.FS.stat(path)); // which also reads it from the storage
  } catch {
    return false;
  }
}

// The flags that a link stands for, besides its query and its arena's text. A link with no query
// is to the default rules.
export function linkFlags(parameters) {
  if (hasArenaLink()) return parameters.length === 0 ? [`--${DEFAULT_RULES}`] : [];
  const arena = history.state?.arena; // a built-in one's name, or a path
  return arena && (!arena.includes("/") || isFile(arena)) ? [`--arena=${arena}`] : [];
}

// The link's arena is now among the user's, so its text leaves the address. A reload plays `arena`
// as it is by then.
export function linkTaken(arena) {
  const hasRules = readAddress(location.search).length > 0;
  const query = hasRules ? location.search : `?${DEFAULT_RULES}`;
  history.replaceState({ arena }, "", location.pathname + query);
}

export function forgetLink() {
  if (!isGameLink() && !hasArenaLink() && !history.state) return;
  history.replaceState(null, "", location.pathname + (isGameLink() ? "" : location.search));
}

async function take(file) {
  const folder = `${DROPPED}/${drops++}`; // two files may have one name
  const path = `${folder}/${file.name}`;
  Module.FS.mkdirTree(folder);
  try {
    const write = async (size) =>
      Module.FS.writeFile(path, new Uint8Array(await file.slice(0, size).arrayBuffer()));
    await write(SIZE_LIMIT + 1);
    if (file.size > SIZE_LIMIT && game.isRecording(path)) await write(file.size);
  } catch {
    // What cannot be read at all is a folder, and the program says so.
    if (!Module.FS.analyzePath(path).exists) Module.FS.mkdir(path);
  }
  game.fileDropped(path);
}

export function watchArenas() {
  addEventListener("hashchange", () => {
    if (!hasArenaLink()) return;
    if (!game.takeLink()) location.reload();
  });
  // Left to itself, the browser would show the file in place of the game.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    for (const file of [...event.dataTransfer.files]) await take(file);
  });
}
