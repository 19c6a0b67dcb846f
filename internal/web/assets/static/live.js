// Keeps the part of a page in ui.Live up to date. It asks for the league's revision, which
// any replica reads from the database, and fetches the page again only when that has changed.

const askEvery = 1000;
const retryEvery = 4000;
const patience = 10_000;

const region = /** @type {HTMLElement} */ (document.querySelector("[data-live]"));
const status = /** @type {HTMLElement} */ (document.querySelector("[data-live-status]"));

/**
 * Makes a node like a fresh one, in place, so that focus, scrolling and open folds survive.
 * @param {Node} node
 * @param {Node} fresh
 */
function mend(node, fresh) {
  if (!(node instanceof Element && fresh instanceof Element)) {
    if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
    return;
  }
  if (node.hasAttribute("data-keep") || node.isEqualNode(fresh)) return;
  for (const name of new Set([...node.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === node.getAttribute(name)) continue;
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  mendChildren(node, fresh);
}

/**
 * Pairs each fresh child with the first unused one of its kind.
 * @param {Element} parent
 * @param {Element} fresh
 */
function mendChildren(parent, fresh) {
  /** @param {Node} node */
  const kind = (node) => node.nodeName + (node instanceof Element ? node.id || "." + (node.classList[0] ?? "") : "");
  /** @type {Map<string, ChildNode[]>} */
  const unused = new Map();
  for (const child of parent.childNodes) {
    if (!unused.has(kind(child))) unused.set(kind(child), []);
    unused.get(kind(child))?.push(child);
  }
  const wanted = [...fresh.childNodes].map((child) => {
    const old = unused.get(kind(child))?.shift();
    if (old) mend(old, child);
    return old ?? child;
  });
  for (const child of [...unused.values()].flat()) child.remove();
  let next = parent.firstChild;
  for (const child of wanted) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** @param {string} address */
async function read(address) {
  const reply = await fetch(address, { signal: AbortSignal.timeout?.(patience) });
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.text();
}

async function refresh() {
  const page = new DOMParser().parseFromString(await read(location.href), "text/html");
  const fresh = page.querySelector("[data-live]");
  if (!fresh) throw new Error("the page is no longer live");
  // The parser runs no scripts, and so takes what is meant for browsers without them.
  fresh.querySelectorAll("noscript").forEach((element) => element.remove());
  const focused = document.activeElement;
  mend(region, fresh);
  const [heading, freshHeading] = [document, page].map((each) => each.querySelector(".heading"));
  if (heading && freshHeading) mend(heading, freshHeading);
  // Moving a row takes the focus from it.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
  document.dispatchEvent(new Event("live:updated"));
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
const shown = () => new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));

async function follow() {
  for (let failures = 0; ; ) {
    await pause(failures > 1 ? retryEvery : askEvery);
    while (document.hidden) await shown();
    try {
      if ((await read(String(region.dataset.live))) !== region.dataset.revision) await refresh();
      failures = 0;
    } catch {
      failures++;
    }
    const warning = failures > 1 ? "Out of touch: this page may be out of date." : "";
    if (status.textContent !== warning) status.textContent = warning;
  }
}

follow();
