// The page's side of the game. It loads the program, runs it with the address as its flags, and
// offers a way on however it ends. Each file in page/ looks after one thing that a browser adds.
import { addressWith, blamedBy, flagsFrom, plainWords, readAddress } from "./page/address.js";
import { arenaLink, forgetLink, hasArenaLink, linkFlags, linkTaken, pageAddress, watchArenas }
  from "./page/arenas.js";
import { keepAwake } from "./page/awake.js";
import { hideCard, showCard } from "./page/card.js";
import { fetchedFile } from "./page/fetched.js";
import * as field from "./page/field.js";
import { hasShareSheet, pasteLink, pickFiles, shareFile, shareLink, watchFiles }
  from "./page/files.js";
import { isFullscreen, setFullscreen, watchFullscreen } from "./page/fullscreen.js";
import { game } from "./page/game.js";
import { keyLabel, watchKeys } from "./page/keys.js";
import * as lanes from "./page/lanes.js";
import { awaitLanguage, fetchLanguage, requestLanguage } from "./page/language.js";
import { load } from "./page/load.js";
import { loadMatches, matchChanged, matchIsStored, matchMoved, storeMatches }
  from "./page/matches.js";
import { replaceCanvas, safeInset, watchPicture } from "./page/picture.js";
import { confineMouse, watchMouse } from "./page/mouse.js";
import { isInvitation, isRoomFull, isToWatch, keepGame, keptGame, meetServer, relayAddress,
  tokenFor } from "./page/online.js";
import { narrate, watchReader } from "./page/reader.js";
import { askToKeep, mirrorDataFolder, storageStatus } from "./page/storage.js";
import { copy, download, paste, showToCopy, watchClipboard } from "./page/transfer.js";
import { systemWishes } from "./page/wishes.js";

const BAD_INPUT = 2; // the program's exit status
const output = [];
let failure = { english: "", translated: "" };
let parameters = [];

function noteFailure(english, translated) {
  failure = { english, translated };
}

function showEnd(status) {
  const blamed = blamedBy(failure.english, parameters);
  const address = addressWith(parameters.filter((parameter) => !blamed.includes(parameter)));
  const reason = plainWords(failure.english, failure.translated);
  if (status === BAD_INPUT) {
    history.replaceState(null, ""); // it may name a link's arena that has since been broken
    showCard({ heading: tr("Part of this link does not work"), reason,
      action: tr("Play without it"), address });
    return;
  }
  const heading = status === 0 ? tr("The game has ended") : tr("The game had to stop");
  showCard({ heading, reason, output: output.join("\n"), action: tr("Play"), address });
}

function showBadLink() {
  const error = game.linkError();
  const [, line, fault] = error.match(/^The link's arena:(?:(\d+):)? (.*)/s) ?? [];
  let reason = fault ? tr("The link's arena: %s", fault) : error;
  if (line) reason = tr("The link's arena, line %d: %s", line, fault);
  showCard({ heading: tr("The arena in this link does not work"), reason: plainWords(reason),
    action: tr("Play without it"), address: pageAddress() + location.search });
}

function showCrash(cause) {
  showCard({ heading: tr("The game had to stop"), reason: tr("Something went wrong inside it."),
    output: String(cause), action: tr("Start again") });
}

function run() {
  addEventListener("error", ({ error, filename, message }) => {
    const inProgram = error instanceof WebAssembly.RuntimeError || filename.startsWith("blob:");
    if (inProgram) showCrash(message); // and not in one of the browser's extensions
  });
  addEventListener("beforeunload", (event) => {
    if (!game.hasAnythingAtStake()) return;
    game.interrupt();
    event.preventDefault();
  });
  addEventListener("pagehide", () => game.beforeUnload());
  // A phone may discard a hidden page without a word.
  document.addEventListener("visibilitychange", () => game.beforeUnload());
  field.watchField();
  watchArenas();
  watchClipboard();
  watchFiles();
  watchFullscreen();
  watchKeys();
  watchMouse();
  watchPicture();
  watchReader();
  game.useLanguage(language); // for an error in the address
  parameters = readAddress(location.search);
  const flags = [...flagsFrom(parameters), ...linkFlags(parameters)];
  if (hasArenaLink()) {
    const path = game.unpackLink();
    if (!path) return showBadLink();
    flags.push(`--arena=${path}`);
  }
  if (isInvitation()) flags.push(`--join=${location.origin}${location.pathname}`);
  hideCard();
  // A page always opens outside full screen, whatever the setting was when it was last left.
  Module.callMain(["--fullscreen=off", ...flags]);
}

// SDL calls this with its sound, which a browser lets start only on a key or a lifted finger.
window.autoResumeAudioContext = (context) => {
  for (const gesture of ["keydown", "pointerup", "touchend"]) {
    addEventListener(gesture, () => context.state === "closed" || context.resume(), true);
  }
};

// pong.js takes its configuration from this, and imports.js passes the program's calls to `page`.
window.Module = {
  canvas: document.getElementById("canvas"),
  page: { arenaLink, askToKeep, confineMouse, copy, download, forgetLink, hasShareSheet,
    isFullscreen, keepAwake, keyLabel, linkTaken, matchChanged, matchIsStored, matchMoved,
    pageAddress, paste, pasteLink, pickFiles, relayAddress, replaceCanvas, safeInset, setFullscreen,
    shareFile, shareLink, showToCopy, storageStatus, storeMatches, tokenFor, keepGame, keptGame,
    fetchedFile, narrate, noteFailure, requestLanguage, systemWishes, ...field, ...lanes },
  noInitialRun: true,
  preRun: [mirrorDataFolder],
  stdin: () => null, // there is none; Emscripten would ask for it in a dialog
  print: (line) => output.push(line),
  printErr: () => {}, // the last error comes to noteFailure, and the window shows the warnings
  onExit: showEnd,
  onAbort: showCrash,
};

function start(isFull) {
  if (isFull && isToWatch()) {
    showCard({ heading: tr("Too many are watching"), action: tr("Try again"),
      reason: tr("There is no place for another spectator until someone leaves.") });
    return;
  }
  if (isFull) {
    showCard({ heading: tr("The room is full"), action: tr("Play on your own"), address: "/",
      reason: [tr("It has its two players. If one of them was you, reload this page in 8 seconds."),
        tr("To watch, ask either of them for the link under Spectators.")].join(" ") });
    return;
  }
  fetchLanguage(language);
  Promise.all([load(), meetServer()])
    .then(() => Promise.all([loadMatches(), awaitLanguage(language)]).then(run), showNotLoaded)
    .catch(showCrash);
}

if (window.WebAssembly) {
  isRoomFull().then(start);
} else {
  showCard({ heading: tr("This browser cannot run the game"),
    reason: tr("It needs WebAssembly, which is missing or turned off."), action: tr("Try again") });
}
