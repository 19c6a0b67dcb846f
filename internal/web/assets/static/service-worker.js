// Opens the tracker's pages with no connection. It always asks the server first, and keeps
// no other page. The server puts the line that defines `release` before this.

/**
 * @typedef {{version: string, assets: string[], pages: string[]}} Release
 *
 * As much of a service worker's scope as is used, since the other scripts are checked against a window's.
 * @typedef {Event & {waitUntil: (work: Promise<unknown>) => void}} Lasting
 * @typedef {object} Events
 * @property {Lasting} install
 * @property {Lasting} activate
 * @property {Lasting & {data: {forget?: boolean, keep: string[]}}} message
 * @property {Lasting & {request: Request, respondWith: (reply: Promise<Response>) => void}} fetch
 * @typedef {object} Scope
 * @property {Release} release
 * @property {() => Promise<void>} skipWaiting
 * @property {{claim: () => Promise<void>}} clients
 * @property {<K extends keyof Events>(type: K, listener: (event: Events[K]) => void) => void} addEventListener
 */

const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { version, assets, pages } = worker.release;
const [assetCache, pageCache] = [`assets ${version}`, `pages ${version}`];

/** How long a page that is kept waits for a connection that hangs, in milliseconds. */
const patience = 6000;
/** How many pages are kept. The oldest go first. */
const mostPages = 30;

/** Counts the times that the pages were forgotten, so that one still on its way is not kept. */
let forgotten = 0;

/** Returns the address under which a page is kept, or "" for one that never is. @param {string} address */
function nameOf(address) {
  const url = new URL(address, location.href);
  if (/^\/matches\/[^/]+\/tracker$/.test(url.pathname)) return url.pathname;
  if (url.pathname !== "/play") return "";
  const query = String(new URLSearchParams([...url.searchParams].filter(([name]) => name === "ruleset" || name === "cards")));
  return query ? `/play?${query}` : "/play";
}

/** Fetches a page and keeps it, or forgets it if the server now refuses it. @param {Request} request */
async function refresh(request) {
  const [name, before] = [nameOf(request.url), forgotten];
  const reply = await fetch(request);
  if (!reply.headers.has("X-Request-Id") || reply.status >= 500) return reply;
  const copy = reply.clone();
  // A phone that is full still gets the page.
  await caches.open(pageCache).then(async (cache) => {
    if ([401, 403, 404].includes(copy.status)) await cache.delete(name);
    if (!copy.ok || copy.redirected || forgotten !== before || new URL(request.url).searchParams.has("shown")) return;
    // The page of a later release needs that release's assets, and is kept when it takes over.
    if (!(await copy.clone().text()).includes(`data-release="${version}"`)) return;
    await cache.put(name, copy);
    const others = (await cache.keys()).filter((key) => !pages.includes(nameOf(key.url)));
    await Promise.all(others.slice(0, -mostPages).map((key) => cache.delete(key)));
  }).catch(() => {});
  return reply;
}

/** @param {string} name */
const kept = (name) => caches.match(name, { cacheName: pageCache, ignoreVary: true });

/** @param {string[]} names */
async function keep(names) {
  for (const name of names) if (nameOf(name) && !(await kept(name))) await refresh(new Request(name));
}

async function forget() {
  forgotten++;
  await Promise.all((await caches.keys()).filter((name) => name.startsWith("pages ")).map((name) => caches.delete(name)));
}

/** Answers with the server's page, or else the one that is kept, or else the list of this phone's games. @param {Request} request */
async function openPage(request) {
  const name = nameOf(request.url);
  const spare = name ? await kept(name) : undefined;
  try {
    if (!spare) return await (name ? refresh(request) : fetch(request));
    /** @type {Promise<Response>} */
    const late = new Promise((resolve) => setTimeout(resolve, patience, spare));
    const reply = await Promise.race([refresh(request), late]);
    return reply.status >= 500 ? spare : reply;
  } catch {
    return spare ?? (await kept("/play")) ?? Response.error();
  }
}

/** An asset's address names its content, so a kept one is never stale. @param {Request} request */
async function openAsset(request) {
  return (await caches.match(request, { cacheName: assetCache, ignoreVary: true })) ?? fetch(request);
}

// A release takes over only once it has all its assets, and its own copy of each page that the last one kept.
worker.addEventListener("install", (event) => {
  event.waitUntil((async () => {
    const cache = await caches.open(assetCache);
    await Promise.all(assets.map(async (address) => {
      const reply = await fetch(address);
      // A proxy's own page must not be kept in a script's place.
      if (!reply.ok || !reply.headers.has("X-Request-Id")) throw new Error(`no answer for ${address}`);
      await cache.put(address, reply);
    }));
    for (const name of (await caches.keys()).filter((key) => key.startsWith("pages "))) {
      await keep((await (await caches.open(name)).keys()).map((key) => nameOf(key.url)));
    }
    await worker.skipWaiting();
  })());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil((async () => {
    await Promise.all((await caches.keys()).filter((name) => name !== assetCache && name !== pageCache).map((name) => caches.delete(name)));
    await worker.clients.claim();
  })());
});

worker.addEventListener("message", (event) => {
  event.waitUntil((async () => {
    if (event.data.forget) await forget();
    await keep([...event.data.keep, ...pages]);
  })().catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate" && request.method === "GET") event.respondWith(openPage(request));
  else if (request.method === "GET" && pathname.startsWith("/assets/")) event.respondWith(openAsset(request));
  // This holds even if the connection fails before the next page can say who the visitor is.
  else if (pathname === "/sign-out" || pathname.startsWith("/me/forget/")) event.waitUntil(forget());
});
