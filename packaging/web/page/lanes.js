// The way to the other player: a few WebSockets, which are mended when they break.
// src/net/wire/connection_web.c makes a Link of them.
import { game } from "./game.js";
import { forgetHostedRoom, showRoomInAddress } from "./online.js";

const CONNECTING = 0, ALONE = 1, TOGETHER = 2, FAILED = 3; // LinkState, in link.h
// Refusals, in connect_error.h.
const NO_ROOM = 4404, FULL = 4409, TOO_MANY = 4429, NO_SPACE = 4503, CROWDED = 4507;
const GOODBYE = 1000; // the close code that gives up a seat
const NO_ANSWER = 1, LOST = 2; // in place of a refusal, as connection_web.c has them
const LANES = 4, MESSAGE_LIMIT = 4096;
const INBOX_LIMIT = 1024; // messages
const BACKLOG_LIMIT = 16 * 1024; // bytes that one lane has yet to send

// In seconds.
const RETRY = 0.5;
const QUIET = 1.5; // a lane that has brought nothing for this long is asked whether it is there,
const ANSWER = 3; // and has this long to say so
const OPENING = 10; // a server keeps an address waiting after its wrong codes
const FIRST_PATIENCE = 10; // to get a seat. After that, the game says how long to wait
const REOPENING = 20; // for a host to open its room again, after the relay has restarted
const LONGEST_STEP = 1; // a page that was asleep has not been trying

let room = null;

// Frames stop in a hidden page, and timers are slow there, but messages still come.
const pollWhileHidden = () => document.hidden && game.pollWhileHidden();

const isUp = (lane) => lane.isSeated && lane.socket.readyState === WebSocket.OPEN;

function drop(lane) {
  if (lane.socket) {
    lane.socket.onmessage = lane.socket.onclose = null;
    lane.socket.close();
  }
  Object.assign(lane, { socket: null, isSeated: false, due: room.clock + RETRY });
}

function hear(lane, { data }) {
  Object.assign(lane, { isAsked: false, due: room.clock + QUIET });
  if (data === "together" || data === "alone") {
    if (!room.hadSeat) showRoomInAddress(room.address);
    lane.isSeated = room.hadSeat = true;
    room.company = data === "together" ? TOGETHER : ALONE;
    room.refusal = 0;
    room.deadline = Infinity;
  } else if (data.byteLength <= MESSAGE_LIMIT && data.byteLength > 0) {
    if (room.inbox.length < INBOX_LIMIT) room.inbox.push(new Uint8Array(data));
  }
  pollWhileHidden();
}

function hearClose(lane, { code }) {
  drop(lane);
  if (![NO_ROOM, FULL, TOO_MANY, NO_SPACE, CROWDED].includes(code)) return;
  if (room.lanes.some(isUp)) return;
  room.refusal = code;
  const mayPass = code === TOO_MANY || (room.hadSeat && code !== FULL && code !== CROWDED);
  if (!mayPass) room.failure = code;
  if (code === NO_ROOM) room.deadline = Math.min(room.deadline, room.clock + REOPENING);
}

function open(lane) {
  lane.socket = new WebSocket(`${room.address}/${lane.number}`);
  lane.socket.binaryType = "arraybuffer";
  lane.socket.onmessage = (event) => hear(lane, event);
  lane.socket.onclose = (event) => hearClose(lane, event);
  lane.due = room.clock + (room.hadSeat ? ANSWER : OPENING);
}

// Firefox waits longer after each WebSocket that fails, for up to a minute. A plain request is not
// held back, so that finds out first whether the server is there.
async function openIfAnswered(lane) {
  const asked = room;
  const asking = new AbortController();
  const address = new URL("/relay.json", room.address.replace("ws", "http"));
  setTimeout(() => asking.abort(), ANSWER * 1000);
  lane.due = Infinity;
  const isThere = await fetch(address, { mode: "no-cors", cache: "no-store", signal: asking.signal })
    .then(({ ok, type }) => ok || type === "opaque", () => false);
  if (room !== asked) return;
  if (isThere && !room.failure) open(lane);
  else drop(lane);
}

// The first lane finds the seat, so that a wrong code counts as one try.
function mend(lane) {
  if (room.clock < lane.due) return;
  if (!lane.socket) {
    if (room.lanes.some(isUp)) open(lane);
    else if (lane.number === 0) (room.hadSeat ? openIfAnswered : open)(lane);
  } else if (isUp(lane) && !lane.isAsked) {
    lane.socket.send("ping");
    Object.assign(lane, { isAsked: true, due: room.clock + ANSWER });
  } else {
    drop(lane);
  }
}

// `address` is that of a lane, without its number. False if the browser forbids it.
export function openLanes(address) {
  const length = address.split("/").at(-2) === "watch" ? 1 : LANES;
  const lanes = Array.from({ length }, (_, number) => ({ number, due: 0 }));
  room = { address, lanes, inbox: [], clock: 0, deadline: FIRST_PATIENCE,
    polledAt: performance.now(), failure: 0 };
  try {
    open(lanes[0]);
  } catch {
    room = null;
    return false;
  }
  // Not on visibilitychange, which also comes with a reload, and would leave the match paused.
  room.timer = setInterval(pollWhileHidden, 250);
  return true;
}

export function closeLanes() {
  clearInterval(room.timer);
  for (const lane of room.lanes) lane.socket?.close(GOODBYE); // what was sent still leaves
  room.lanes.forEach(drop);
  forgetHostedRoom(room.address);
  room = null;
}

export function pollLanes() {
  const now = performance.now();
  room.clock += Math.min((now - room.polledAt) / 1000, LONGEST_STEP);
  room.polledAt = now;
  if (room.clock > room.deadline) room.failure ||= room.hadSeat ? LOST : room.refusal || NO_ANSWER;
  room.lanes.forEach(room.failure ? drop : mend);
  if (room.failure) return FAILED;
  return room.lanes.some(isUp) ? room.company : CONNECTING;
}

export const lanesFailure = () => room.failure;

export function sendOnLane(number, bytes) {
  const inTurn = [...room.lanes.slice(number), ...room.lanes.slice(0, number)];
  const lane = inTurn.find(isUp);
  if (lane?.socket.bufferedAmount < BACKLOG_LIMIT) lane.socket.send(bytes);
}

// The oldest message that has come, or undefined.
export const takeMessage = () => room.inbox.shift();
