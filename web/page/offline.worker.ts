// Keeps one whole build in the cache. A newer build takes over once every tab of the old has closed,
// so a page never meets files of another build.

/** Put in front of this file by vite.config.ts. */
declare const BUILD: { name: string; files: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
// Other copies of the page may share this origin under other paths.
const prefix = `mastermind ${worker.registration.scope} `;
const cacheName = prefix + BUILD.name;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  // Some hosts redirect index.html to the folder, and a redirect cannot answer a navigation.
  const addresses = BUILD.files.map((file) => (file === "index.html" ? "./" : file));
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
}

async function activate(): Promise<void> {
  const outdated = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
