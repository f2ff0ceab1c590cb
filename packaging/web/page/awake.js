// Keeps the screen on during play, as a controller's input does not. Browsers offer this only over
// HTTPS and on localhost, and may refuse, as when the battery is low.
let wanted = false;
let request = null; // resolves to the lock, or to nothing if there is none

function renew() {
  request?.then((lock) => lock?.release());
  request = null;
  if (wanted && !document.hidden) request = navigator.wakeLock?.request("screen").catch(() => {});
}

export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}

// The browser takes the lock away from a hidden tab.
document.addEventListener("visibilitychange", renew);
