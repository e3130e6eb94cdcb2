// Files come in through the picker or by drop, into a folder in memory, and go out as downloads.
import { text } from "./cover.js";

const largestBytes = 256 << 20;
const outgoing = "/downloads";

function download(name, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** In a new tab, or as a download if the browser refuses one. */
export function openPage({ name, html }) {
  const blob = new Blob([html], { type: "text/html;charset=utf-8" });
  if (!open(URL.createObjectURL(blob))) download(name, blob);
}

/** Pairs of a relative path and a File. */
async function filesBelow(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((...ends) => entry.file(...ends))]];
  const reader = entry.createReader();
  const found = [];
  for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length > 0; )
    for (const child of batch) found.push(...(await filesBelow(child)));
  return found;
}

/** Gives an extension, or "" if the player cancels. */
function chooseFormat({ heading, note, extensions }) {
  const dialog = document.querySelector("dialog");
  const button = (value, textContent = value) => Object.assign(document.createElement("button"), { value, textContent });
  dialog.querySelector("h3").textContent = heading;
  dialog.querySelector("p").textContent = note;
  dialog.querySelector("div").replaceChildren(...extensions.map((one) => button(one)), button("", text("cancel")));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

export class Files {
  #fs;
  #send;
  #batches = 0;

  constructor(fs, send) {
    this.#fs = fs;
    this.#send = send;
    // A bare name then lands here, and the program's messages show no folder that the player lacks.
    fs.mkdir(outgoing);
    fs.chdir(outgoing);
    // The program renames a file into place once it is whole.
    const rename = fs.rename;
    fs.rename = (from, to) => {
      rename(from, to);
      const { path, node } = fs.lookupPath(to);
      if (path.startsWith(`${outgoing}/`)) download(node.name, new Blob([fs.readFile(path)]));
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#drop(event));
  }

  open({ question, many, extensions }) {
    const picker = document.getElementById("picker");
    // Phones grey out every file whose extension they do not know.
    const accept = matchMedia("(pointer: coarse)").matches ? "" : extensions.join();
    Object.assign(picker, { multiple: many, accept, value: "" });
    picker.onchange = async () => {
      const files = [...picker.files].map((file) => [file.name, file]);
      const folder = files.length > 0 && (await this.#takeIn(files));
      if (folder) this.#send("answer", { question, text: files.length > 1 ? folder : `${folder}/${files[0][0]}` });
    };
    picker.click();
  }

  async save(request) {
    const extension = request.extensions.length > 1 ? await chooseFormat(request) : request.extensions[0];
    if (!extension) return;
    const name = request.name + extension;
    if (this.#fs.analyzePath(name).exists) this.#fs.unlink(name);
    this.#send("answer", { question: request.question, text: name });
  }

  async #drop(event) {
    event.preventDefault();
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const link = event.dataTransfer.getData("text/plain");
    if (items.length === 0) return link && this.#send("drop", { files: [link] });
    const found = Promise.all(
      items.map((item) => {
        const entry = item.webkitGetAsEntry();
        return entry?.isDirectory ? filesBelow(entry) : [[item.getAsFile().name, item.getAsFile()]];
      }),
    ).then((lists) => lists.flat());
    const folder = await this.#takeIn(found);
    if (folder) this.#send("drop", { files: (await found).map(([path]) => `${folder}/${path}`) });
  }

  /** Gives the new folder that holds them, or nothing after telling the player why not. */
  async #takeIn(found) {
    const folder = `/files/${++this.#batches}`;
    try {
      const files = await found;
      if (files.reduce((sum, [, file]) => sum + file.size, 0) > largestBytes) throw new RangeError();
      for (const [path, file] of files) {
        this.#fs.mkdirTree(`${folder}/${path}`.replace(/\/[^/]*$/, ""));
        this.#fs.writeFile(`${folder}/${path}`, new Uint8Array(await file.arrayBuffer()), { canOwn: true });
      }
      return folder;
    } catch {
      this.#send("refusal", { text: text("bad-files") });
    }
  }
}
