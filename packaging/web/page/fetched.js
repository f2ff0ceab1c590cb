// The site's files that only some visitors need, such as a further font. One that fails to come is
// asked for again, ever less often, and at once when the network is back.
import { game } from "./game.js";

const FIRST_RETRY = 2000, LONGEST_RETRY = 60000; // in milliseconds
const requests = new Map(), files = new Map();

function pause(milliseconds) {
  let end;
  return new Promise((resolve) => {
    end = resolve;
    setTimeout(end, milliseconds);
    addEventListener("online", end);
  }).then(() => removeEventListener("online", end));
}

async function request(name, retry) {
  try {
    const response = await fetch(name + BUILD, { cache: "no-cache" });
    // Some hosts answer with their home page for a file that they lack.
    if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Error();
    files.set(name, new Uint8Array(await response.arrayBuffer()));
  } catch {
    pause(retry).then(() => request(name, Math.min(2 * retry, LONGEST_RETRY)));
    return;
  }
  game.fileFetched();
}

// Resolves when the first attempt has ended, well or not.
export function fetchFile(name) {
  if (!requests.has(name)) requests.set(name, request(name, FIRST_RETRY));
  return requests.get(name);
}

// The file's bytes, or undefined until they have come.
export function fetchedFile(name) {
  fetchFile(name);
  return files.get(name);
}
