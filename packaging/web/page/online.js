// What the page's own server can do for online play. It may be a player's game, a relay, or any
// web server at all.
const ROOM = /^\/[a-z\d]{8,64}$/i;
const ROOT = /^\/(index\.html)?$/;
const PATIENCE = 5000; // milliseconds

let server = null; // the game's own answer, if the server is one

async function ask() {
  try {
    const response = await fetch("/relay.json", { cache: "no-store" });
    const answer = await response.json();
    if (typeof answer.relay === "boolean") server = answer;
  } catch {
    // an ordinary web server
  }
}

// Resolves when the program can start. The game serves its page at the root, and nowhere else.
export async function meetServer() {
  if (!ROOM.test(location.pathname) && !ROOT.test(location.pathname)) return;
  await Promise.race([ask(), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
}

export const isInvitation = () => server !== null && ROOM.test(location.pathname);
export const relayAddress = () => (server?.relay ? location.origin : "");

// A reload must get its seat back, and not find the room full of the page that it was.
export function tokenFor(code, fresh) {
  try {
    return sessionStorage[`pong-seat-${code}`] ??= fresh;
  } catch {
    return fresh;
  }
}
