// Sees that SDL hears where the mouse really is.
const onCanvas = (type, act) =>
  addEventListener(type, (event) => event.target === Module.canvas && act(event), true);

export function watchMouse() {
  // SDL takes these for movement. They also come with a change of tab, at a false position.
  onCanvas("mouseenter", (event) => event.stopImmediatePropagation());
  onCanvas("mouseleave", (event) => event.stopImmediatePropagation());
  // SDL puts a click where the mouse last moved, but the page may have moved under it since.
  onCanvas("mousedown", (event) => Module.canvas.dispatchEvent(new MouseEvent("mousemove", event)));
  onCanvas("contextmenu", (event) => event.preventDefault());
}
