// What the page's own server can do for online play. It may be a player's game, a relay, or any
// web server at all.
const ROOM = /^\/[a-z\d]{8,64}$/i;
const ROOT = /^\/(index\.html)?$/;
const PATIENCE = 5000; // milliseconds
const WATCHED_ROOM = /^\/watch[a-z\d]{8}$/i;
const FULL = 4409, CROWDED = 4507; // refusals, in connect_error.h
const NO_TOKEN = "0".repeat(16);
const NAMES_A_ROOM = /^(join|spectate|host|via)(=|$)/i; // a parameter of the address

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

export const isToWatch = () => WATCHED_ROOM.test(location.pathname);

// Resolves to whether the address names a room that has no place for this page. It takes none.
export function isRoomFull() {
  if (!ROOM.test(location.pathname)) return Promise.resolve(false);
  const code = location.pathname.slice(1).toUpperCase();
  const role = isToWatch() ? "watch" : "guest";
  const lane = `${location.origin.replace("http", "ws")}/${code}/${role}/${keptToken(code)}/ask`;
  return new Promise((resolve) => {
    new WebSocket(lane).onclose = (event) => resolve([FULL, CROWDED].includes(event.code));
    setTimeout(resolve, PATIENCE, false);
  }).catch(() => false);
}

function readLane(lane) {
  const { origin, pathname } = new URL(lane.replace("ws", "http"));
  const [, code, role] = pathname.split("/");
  return { origin, code, role, isHere: server !== null && origin === location.origin };
}

function nameRoomInAddress(path, parameters) {
  const address = new URL(location);
  const query = address.search.slice(1).split("&").filter((one) => one && !NAMES_A_ROOM.test(one));
  if (server) address.pathname = path;
  address.search = [...query, ...parameters].join("&");
  history.replaceState(history.state, "", address);
}

// Puts the room in the address, for a reload to return to. `lane` is a lane's address.
export function showRoomInAddress(lane) {
  const { origin, code, role, isHere } = readLane(lane);
  if (role === "host") nameRoomInAddress("", isHere ? ["host"] : ["host", `via=${origin}`]);
  else nameRoomInAddress(isHere ? code : "", isHere ? [] : [`join=${origin}/${code}`]);
}

// After a host has left on purpose, the next invitation has a new link.
export function forgetHostedRoom(lane) {
  if (readLane(lane).role !== "host") return;
  nameRoomInAddress("", []);
  withSession((session) => ["pong-seat-host", "pong-game"].forEach((name) => delete session[name]));
}

export const isInvitation = () => server !== null && ROOM.test(location.pathname);
export const relayAddress = () => (server?.relay ? location.origin : "");

// What a tab keeps through a reload. A browser may forbid it, or have no room.
function withSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

const keptToken = (code) => withSession((session) => session[`pong-seat-${code}`]) ?? NO_TOKEN;

// The token for a room's code; or for "host", the code of the room that this tab hosts.
export const tokenFor = (code, fresh) =>
  withSession((session) => session[`pong-seat-${code}`] ??= fresh) ?? fresh;

export const keepGame = (bytes) => withSession((session) => session["pong-game"] = bytes.join());
export const keptGame = () => withSession((session) => session["pong-game"].match(/\d+/g)) ?? [];
