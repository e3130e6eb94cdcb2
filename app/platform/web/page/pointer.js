// The mouse and the wheel, as messages for the program.

/** In the canvas's own pixels. */
export function placeOf(canvas, { clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  return {
    x: Math.floor(((clientX - box.left) * canvas.width) / box.width),
    y: Math.floor(((clientY - box.top) * canvas.height) / box.height),
  };
}

export const nowhere = { x: -1, y: -1 };

export function listenToMouse(canvas, send) {
  const tell = (kind, event, more) =>
    send(kind, { ...placeOf(canvas, event), shift: event.shiftKey, ctrl: event.ctrlKey || event.metaKey, ...more });
  // The browser counts left, middle, right; the program left, right, middle.
  const press = (kind) => (event) => {
    if (event.button > 2) return;
    event.preventDefault();
    tell(kind, event, { button: [0, 2, 1][event.button] });
  };
  // Pointer events would not do: they report no second button while one is down.
  canvas.addEventListener("mousedown", press("down"));
  canvas.addEventListener("mousedown", () => document.hasFocus() || canvas.focus());
  addEventListener("mouseup", press("up"));
  addEventListener("mousemove", (event) => tell("move", event));
  canvas.addEventListener("mouseleave", (event) => event.buttons || send("move", nowhere));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  const turn = (event) => {
    event.preventDefault();
    // In pixels, lines or pages.
    const notch = [100, 3, 1][event.deltaMode];
    tell("wheel", event, { right: -event.deltaX / notch, up: -event.deltaY / notch });
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}
