// Keeps the site for use offline, and adds the two headers that threads need and that a static
// host does not send. The build fills in the version and the list of files.

const { version, files } = JSON.parse("@SITE@");
const prefix = `trowel ${registration.scope} `;
const cacheName = prefix + version;

async function download(cache, address, tell = () => {}) {
  // The browser's own cache may hold a file of the last version.
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const pieces = [];
  const reader = response.body.getReader();
  for (let piece; !(piece = await reader.read()).done; ) {
    pieces.push(piece.value);
    tell(piece.value.length);
  }
  // Hosts disagree about these types, and browsers insist on them.
  const types = { js: "text/javascript", wasm: "application/wasm", svg: "image/svg+xml", html: "text/html" };
  const headers = {
    "Content-Type": types[address.split(".").pop()] ?? "application/octet-stream",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  };
  const kept = new Response(new Blob(pieces), { headers });
  // With a full disk it still runs, but not offline.
  await cache.put(address, kept.clone()).catch(() => {});
  return kept;
}

async function install() {
  const cache = await caches.open(cacheName);
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const total = Object.values(files).reduce((sum, size) => sum + size);
  let done = 0;
  const tell = (bytes) => {
    done += bytes;
    for (const page of pages) page.postMessage(done / total);
  };
  await Promise.all(Object.keys(files).map((name) => download(cache, name, tell)));
}

async function forgetOldVersions() {
  for (const name of await caches.keys())
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
}

async function serve(name) {
  const cache = await caches.open(cacheName);
  return (await cache.match(name)) ?? download(cache, name);
}

// A new version waits until no tab runs the old one, whose threads still load their script.
addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(forgetOldVersions()));
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (!address.startsWith(registration.scope)) return;
  const name = address.slice(registration.scope.length) || "index.html";
  if (Object.hasOwn(files, name) || name === "chinese.otf") event.respondWith(serve(name));
});
