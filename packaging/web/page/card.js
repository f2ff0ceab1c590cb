// The card that stands in for the game before it starts and after it ends.
const part = (id) => document.getElementById(id);

// `total` is 0 if it is not known.
export function showProgress(bytes, total) {
  const done = total ? `${Math.floor(100 * bytes / total)}%` : `${Math.round(bytes / 1000)} kB`;
  part("heading").textContent = `Loading ${done}`;
  if (total) part("progress").value = bytes / total;
}

export function hideCard() {
  document.body.dataset.state = "playing";
}

// Its one button goes to `address`, or else loads the page again.
export function showCard({ heading, reason = "", output = "", action, address }) {
  document.body.dataset.state = "stopped";
  part("heading").textContent = heading;
  part("reason").textContent = reason;
  part("message").textContent = output;
  part("onward").textContent = action;
  part("onward").onclick = () => (address ? location.replace(address) : location.reload());
  part("onward").focus();
}
