// Keeps the part of a page in ui.Live up to date. It asks for the league's revision, which
// any replica reads from the database, and fetches the page again only when that has changed.

import { parse, poll, read } from "./poll.js";

const askEvery = 1000;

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

async function refresh() {
  if ((await read(String(region.dataset.live))) === region.dataset.revision) return;
  // A page that answered a form is a copy, which would never be up to date.
  const address = new URL(location.href);
  address.searchParams.delete("shown");
  const page = parse(await read(address.href));
  const fresh = page.querySelector("[data-live]");
  if (!fresh) throw new Error("the page is no longer live");
  const focused = document.activeElement;
  mend(region, fresh);
  const [heading, freshHeading] = [document, page].map((each) => each.querySelector(".heading"));
  if (heading && freshHeading) mend(heading, freshHeading);
  // Moving a row takes the focus from it.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
  document.dispatchEvent(new Event("live:updated"));
}

poll(askEvery, refresh, (failures) => {
  const warning = failures > 1 ? "Out of touch: this page may be out of date." : "";
  if (status.textContent !== warning) status.textContent = warning;
});
