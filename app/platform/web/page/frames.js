// Draws a frame when one is asked for, or when the canvas changes, and never otherwise.

export class Frames {
  #canvas;
  #draw;
  #dark = matchMedia("(prefers-color-scheme: dark)");
  #touch = matchMedia("(pointer: coarse)");
  #devicePixels;
  #request;
  #timer;

  constructor(canvas, draw) {
    this.#canvas = canvas;
    this.#draw = draw;
    this.#dark.addEventListener("change", () => this.ask());
    const observer = new ResizeObserver(([entry]) => {
      this.#devicePixels = entry.devicePixelContentBoxSize?.[0];
      this.ask();
    });
    try {
      observer.observe(canvas, { box: "device-pixel-content-box" });
    } catch {
      observer.observe(canvas); // Safari
    }
  }

  ask(delay = 0) {
    clearTimeout(this.#timer);
    if (delay > 16) this.#timer = setTimeout(() => this.ask(), delay);
    else this.#request ??= requestAnimationFrame(() => this.drawNow());
  }

  drawNow() {
    cancelAnimationFrame(this.#request);
    this.#request = undefined;
    const box = this.#canvas.getBoundingClientRect();
    // The observer knows how the browser rounds, but can be a frame behind.
    const pixels = (length, exact) => {
      const rough = length * devicePixelRatio;
      return Math.max(Math.abs(exact - rough) <= 1 ? exact : Math.round(rough), 64);
    };
    const width = pixels(box.width, this.#devicePixels?.inlineSize);
    const height = pixels(box.height, this.#devicePixels?.blockSize);
    if (this.#canvas.width !== width || this.#canvas.height !== height) Object.assign(this.#canvas, { width, height });
    this.#draw({ width, height, ratio: devicePixelRatio, dark: this.#dark.matches, touch: this.#touch.matches });
  }
}
