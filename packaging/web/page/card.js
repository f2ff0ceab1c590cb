// The card that stands in for the game before it starts and after it ends.
import { keepAwake } from "./awake.js";
import { confineMouse } from "./mouse.js";

const part = (id) => document.getElementById(id);

export function showProgress(bytes, total) {
  const done = Math.min(bytes / total, 1);
  part("heading").textContent = tr("Loading %d%%", Math.floor(100 * done));
  part("progress").value = done;
}

export function hideCard() {
  document.body.dataset.state = "playing";
}

// Its one button goes to `address`, or else loads the page again.
export function showCard({ heading, reason = "", output = "", action, address }) {
  document.body.dataset.state = "stopped";
  keepAwake(false);
  confineMouse(false);
  part("heading").textContent = heading;
  part("reason").textContent = reason;
  part("message").textContent = output;
  part("onward").textContent = action;
  part("onward").onclick = () => (address ? location.replace(address) : location.reload());
  part("onward").focus();
}
