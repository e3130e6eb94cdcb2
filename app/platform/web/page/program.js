// The running program, joined to the page: its messages out, and the page's events in.
import { play, speak } from "./audio.js";
import { showEnd, showProgress, text, uncover } from "./cover.js";
import { Files, openPage } from "./files.js";
import { Frames } from "./frames.js";
import { Keyboard } from "./keyboard.js";
import { setLinkAside, takeLink } from "./link.js";
import { listenToMouse } from "./pointer.js";
import { Storage } from "./storage.js";
import { listenToTouch } from "./touch.js";

const home = "/browser";
const probeFile = "/tmp/probe.json";

export class Program {
  #module;
  #canvas;
  #storage;
  #frames;
  #keyboard;
  #files;
  #running = false;
  #busy = false;
  #storageRefused = false;
  #send = (kind, fields) => {
    if (!this.#running) return;
    const message = this.#module.stringToNewUTF8(JSON.stringify({ kind, ...fields }));
    try {
      this.#module._trowel_receive(message);
    } catch (error) {
      this.#running = false;
      showEnd("failed");
      throw error;
    }
    this.#module._free(message);
  };

  constructor(module, canvas) {
    this.#module = module;
    this.#canvas = canvas;
    module.onMessage = (message) => void this.#answers[message.kind](message);
    this.#storage = new Storage(module.FS, home, () => {
      this.#storageRefused = true;
      this.#send("warning", { text: text("no-storage") });
    });
  }

  async start(storageName) {
    await this.#storage.load(storageName);
    this.#frames = new Frames(this.#canvas, (view) => this.#send("draw", view));
    this.#keyboard = new Keyboard(this.#canvas, this.#send);
    this.#files = new Files(this.#module.FS, this.#send);
    // The tests ask for a description of each frame, as TROWEL_PROBE does on the desktop.
    const probing = new URLSearchParams(location.search).has("probe");
    if (probing) globalThis.lastFrame = () => this.#module.FS.readFile(probeFile, { encoding: "utf8" });
    this.#running = true;
    this.#send("start", {
      address: new URL(".", location).href,
      link: takeLink(),
      environment: { HOME: home, LANGUAGE: navigator.languages.join(":").replaceAll("-", "_") },
      probe: probing ? probeFile : undefined,
    });
    if (this.#storageRefused) this.#send("warning", { text: text("no-storage") });
    this.#listen();
    this.#frames.ask();
  }

  /** Saves everything, and then stops. */
  async end(reason) {
    const saved = this.#save(true);
    this.#running = false;
    await saved;
    this.stop(reason);
  }

  stop(reason) {
    this.#running = false;
    this.#storage.close();
    showEnd(reason);
  }

  #save(leaving) {
    this.#send("save", { leaving });
    return this.#storage.saveBeforeLeaving();
  }

  #listen() {
    listenToMouse(this.#canvas, this.#send);
    listenToTouch(this.#canvas, this.#send, (place) => {
      // Phones open a keyboard or a picker only during the tap, so its frames cannot wait.
      this.#busy = true;
      for (let count = 0; count < 4 && this.#busy; ++count) this.#frames.drawNow();
      this.#keyboard.tappedAt(place);
    });
    addEventListener("blur", () => this.#send("blur"));
    addEventListener("hashchange", () => this.#running && this.#send("link", { link: takeLink() }));
    // A phone can end a hidden page without another word.
    document.addEventListener("visibilitychange", () => document.hidden && this.#save(false));
    addEventListener("beforeunload", () => void this.#save(false));
    addEventListener("pagehide", () => this.end("closed"));
    this.#canvas.addEventListener("webglcontextlost", () => this.end("failed"));
  }

  async #fetchFont(path) {
    const response = await fetch("chinese.otf").catch(() => undefined);
    const bytes = response?.ok ? await response.arrayBuffer().catch(() => []) : [];
    this.#module.FS.writeFile(path, new Uint8Array(bytes));
    this.#frames.ask();
  }

  #refuseClipboard = () => this.#send("refusal", { text: text("no-clipboard") });

  /** By the kind of the program's message. None may call the program before it returns. */
  #answers = {
    frame: ({ delay }) => this.#frames.ask(delay),
    drawn: ({ title, language, editing, code, busy }) => {
      setLinkAside(code);
      if (document.title !== title) document.title = title;
      if (document.documentElement.lang !== language) document.documentElement.lang = language;
      this.#busy = busy;
      uncover();
      this.#keyboard.follow(editing);
    },
    font: ({ path }) => {
      if (document.documentElement.lang.startsWith("zh")) showProgress();
      this.#fetchFont(path);
    },
    sound: play,
    speak,
    page: openPage,
    copy: (message) => navigator.clipboard.writeText(message.text).catch(this.#refuseClipboard),
    paste: ({ question }) =>
      this.#keyboard.readClipboard().then((pasted) => this.#send("answer", { question, text: pasted }), this.#refuseClipboard),
    open_file: (request) => this.#files.open(request),
    save_file: (request) => queueMicrotask(() => this.#files.save(request)),
    full_screen: () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.(),
    quit: () => queueMicrotask(() => this.end("closed")),
  };
}
