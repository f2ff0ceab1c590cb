// Arenas that arrive by a link or a dropped file.
import { game, isPlaying } from "./game.js";
import { isInvitation } from "./online.js";

const LINK = "#arena=";
const DROPPED = "/tmp/dropped";
const SIZE_LIMIT = 1024 * 1024; // READER_SIZE_LIMIT: a byte more, and the program refuses the file
let drops = 0;

export const hasArenaLink = () => location.hash.startsWith(LINK);
export const arenaLink = () => location.hash.slice(LINK.length);
export const pageAddress = () => location.origin + (isInvitation() ? "/" : location.pathname);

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
    if (isPlaying()) game.linkChanged();
    else location.reload();
  });
  // Left to itself, the browser would show the file in place of the game.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    for (const file of [...event.dataTransfer.files]) await take(file);
  });
}
