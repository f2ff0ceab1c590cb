// The page's side of the game: flags from the address, settings in localStorage, messages as text.
"use strict";

var Module = {}; // pong.js takes its configuration from this

(() => {
  const SETTINGS_FILE = "/settings.txt"; // as in driver_web.c
  const SETTINGS_KEY = "pong-settings";
  const TRACKING = /^(utm_\w+|fbclid|gclid)=/; // what other sites add to a shared link
  const canvas = document.getElementById("canvas");
  const printed = [];

  function flagFrom(parameter) {
    try {
      return "--" + decodeURIComponent(parameter);
    } catch {
      return "--" + parameter;
    }
  }

  function showPrinted() {
    canvas.hidden = true;
    document.getElementById("message").textContent = printed.join("\n") || "The game has ended.";
  }

  // The game saves by renaming a new file into place, so that is when to store it.
  function keepSettings() {
    const { FS } = Module;
    const rename = FS.rename;
    FS.rename = (from, to) => {
      rename(from, to);
      if (to !== SETTINGS_FILE) return;
      try {
        localStorage.setItem(SETTINGS_KEY, FS.readFile(to, { encoding: "utf8" }));
      } catch {
        const EACCES = 2; // in Emscripten's numbering
        throw new FS.ErrnoError(EACCES);
      }
    };
    try {
      const saved = localStorage.getItem(SETTINGS_KEY);
      if (saved !== null) FS.writeFile(SETTINGS_FILE, saved);
    } catch {
      // Storage is blocked: the game starts with its defaults, and says so when it cannot save.
    }
  }

  Module.canvas = canvas;
  Module.arguments = location.search.slice(1).split("&")
    .filter((parameter) => parameter && !TRACKING.test(parameter)).map(flagFrom);
  Module.preRun = [keepSettings];
  Module.print = Module.printErr = (line) => printed.push(line);
  Module.onExit = showPrinted;
  Module.onAbort = (cause) => {
    printed.push(`Pong could not run: ${cause}`);
    showPrinted();
  };

  // SDL calls this with its sound, which a browser lets start only on a key or a lifted finger.
  window.autoResumeAudioContext = (context) => {
    for (const gesture of ["keydown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => context.state === "closed" || context.resume(), true);
    }
  };

  // SDL would swallow every key. These stay the browser's.
  addEventListener("keydown", (event) => {
    const shortcut = (event.ctrlKey || event.metaKey) && !/^(Control|Meta)/.test(event.code);
    if (shortcut || /^F(5|11|12)$/.test(event.code)) event.stopImmediatePropagation();
  }, true);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
})();
