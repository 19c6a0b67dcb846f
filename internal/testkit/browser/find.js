/**
 * @typedef {{want: "fill" | "attach" | "value" | "click" | "text", text: string, scope: string, value: string}} query
 * @typedef {{found: boolean, value?: string, x?: number, y?: number}} match
 * @typedef {HTMLInputElement & {options?: HTMLOptionsCollection}} control any control, which may lack what an input has
 */

/**
 * Finds a control by what a person reads on it, and fills it or says where it is.
 * @param {query} query
 * @returns {match}
 */
// biome-ignore lint/correctness/noUnusedVariables: the test calls it
function find({ want, text, scope, value }) {
  /** @param {string | null} words */
  const tidy = (words) => (words ?? "").replace(/\s+/g, " ").trim();

  /** @param {control} element */
  const names = (element) =>
    [element, ...(element.labels ?? [])]
      .flatMap((e) => [e.getAttribute("aria-label"), e.innerText || (e.matches("[type=submit]") ? element.value : "")])
      .map(tidy);

  /**
   * How many steps up from the element the part that holds the scope's text is.
   * @param {HTMLElement} element
   */
  function distance(element) {
    for (let steps = 0, part = /** @type {HTMLElement | null} */ (element); part; steps++, part = part.parentElement) {
      const isPart = part.matches("fieldset, form, tr, li, article, details, section");
      if (!scope || (isPart && tidy(part.innerText).includes(scope))) return steps;
    }
    return Infinity;
  }

  /** @param {string} selector */
  function best(selector) {
    const candidates = /** @type {control[]} */ ([...document.querySelectorAll(selector)])
      .filter((e) => e.checkVisibility() && !e.disabled && distance(e) < Infinity)
      .sort((a, b) => distance(a) - distance(b));
    return (
      candidates.find((e) => names(e).includes(text)) ??
      candidates.find((e) => names(e).some((name) => name.startsWith(text)))
    );
  }

  if (want === "text") return { found: tidy(document.body.innerText).includes(text) };

  if (want === "click") {
    const target = best("button, a[href], summary, label, input:is([type=submit], [type=radio], [type=checkbox])");
    if (!target) return { found: false };
    target.scrollIntoView({ block: "center", behavior: "instant" });
    const box = target.getClientRects()[0];
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    // A control that something else covers cannot be pressed.
    return { found: target.contains(document.elementFromPoint(x, y)), x, y };
  }

  const field = best("input, select, textarea");
  if (!field) return { found: false };
  if (want === "attach") {
    const chosen = new DataTransfer();
    chosen.items.add(new File([value], "upload"));
    field.files = chosen.files;
  }
  if (want === "fill") {
    const option = [...(field.options ?? [])].find((o) => tidy(o.text) === value || o.value === value);
    if (field.options && !option) return { found: false };
    field.value = option?.value ?? value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
  return { found: true, value: field.value };
}
