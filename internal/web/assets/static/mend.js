// Brings a part of the page up to date by changing only what differs.

/**
 * Makes a node like a fresh one, in place, so that focus, scrolling and open folds survive.
 * @param {Node} node
 * @param {Node} fresh
 */
export function mend(node, fresh) {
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
export function mendChildren(parent, fresh) {
  /** @param {Node} node */
  const kind = (node) => node.nodeName + (node instanceof Element ? node.id || `.${node.classList[0] ?? ""}` : "");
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
