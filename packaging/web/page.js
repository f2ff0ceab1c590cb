// The page's side of the game: flags from the address, settings in localStorage, messages as text.
// Emscripten puts this at the top of pong.js, where it can see Module and FS.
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

  // SDL tries to start sound when a finger lands, but browsers allow it only once the finger lifts.
  for (const gesture of ["keydown", "pointerup", "touchend"]) {
    addEventListener(gesture, () => Module.SDL2?.audioContext?.resume(), true);
  }

  // SDL would swallow every key. These stay the browser's.
  addEventListener("keydown", (event) => {
    const shortcut = (event.ctrlKey || event.metaKey) && !/^(Control|Meta)/.test(event.code);
    if (shortcut || event.code === "F11" || event.code === "F12") event.stopImmediatePropagation();
  }, true);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
})();
