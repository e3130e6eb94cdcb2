// Fingers: a tap is a left click, a long press a right click, a drag moves and a pinch zooms.
import { nowhere, placeOf } from "./pointer.js";

const longPressMs = 400;
/** In CSS pixels: how far a finger may slip and still tap. */
const slip = 10;
/** As in ui/board/camera.cpp. */
const zoomStep = 1.2;

function grip(touches) {
  const [one, other = one] = touches;
  return {
    clientX: (one.clientX + other.clientX) / 2,
    clientY: (one.clientY + other.clientY) / 2,
    spread: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
  };
}

/** `tapped` runs while the browser still counts the tap as the player's doing. */
export function listenToTouch(canvas, send, tapped) {
  let state = "idle"; // Or "resting", "dragging", or "spent" after a long press.
  let start, last, timer, landedAt;
  const tell = (kind, where, more) => send(kind, { ...placeOf(canvas, where), ...more });

  function click(button) {
    tell("down", start, { button });
    tell("up", start, { button });
    send("move", nowhere);
  }

  function beginDrag(sideways) {
    clearTimeout(timer);
    state = "dragging";
    tell("drag_start", start, { sideways });
  }

  /** A finger has landed or lifted. */
  function regrip({ touches, type, timeStamp }) {
    clearTimeout(timer);
    if (state === "dragging") tell("drag_end", last);
    if (touches.length === 0) {
      const tap = state === "resting" && type === "touchend";
      state = "idle";
      if (!tap) return send("move", nowhere);
      // On a busy page the timer can be late, and a press meant to flag must not dig.
      click(timeStamp - landedAt >= longPressMs ? 1 : 0);
      return tapped(start);
    }
    start = last = grip(touches);
    tell("finger", start);
    if (state !== "idle" || touches.length > 1) return beginDrag(false);
    state = "resting";
    landedAt = timeStamp;
    timer = setTimeout(() => {
      state = "spent";
      click(1);
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(20);
    }, longPressMs);
  }

  function move({ touches }) {
    const now = grip(touches);
    const [across, down] = [now.clientX - start.clientX, now.clientY - start.clientY].map(Math.abs);
    if (state === "resting" && Math.hypot(across, down) > slip) beginDrag(across > down);
    if (state !== "dragging") return;
    tell("drag", now);
    if (now.spread > 0 && last.spread > 0)
      tell("wheel", now, { ctrl: true, up: Math.log(now.spread / last.spread) / Math.log(zoomStep) });
    last = now;
  }

  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    const listener = (event) => {
      // Or the browser would add mouse events of its own.
      if (event.cancelable) event.preventDefault();
      (type === "touchmove" ? move : regrip)(event);
    };
    canvas.addEventListener(type, listener, { passive: false });
  }
}
