// Conveniences only: every page works without this file.

/**
 * Offers every zone that the browser knows, and suggests its own.
 * @param {HTMLInputElement} input
 */
function suggestTimeZone(input) {
  input.list?.replaceChildren(...Intl.supportedValuesOf("timeZone").map((zone) => new Option(zone)));
  input.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/**
 * Reveals a button that copies the field before it. Browsers have no clipboard on plain HTTP.
 * @param {HTMLButtonElement} button
 */
function offerCopy(button) {
  const field = /** @type {HTMLInputElement} */ (button.previousElementSibling);
  field.addEventListener("focus", () => field.select());
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(field.value);
    button.textContent = "Copied";
  });
}

/** @param {HTMLButtonElement} button */
function offerPrint(button) {
  button.hidden = false;
  button.addEventListener("click", () => window.print());
}

/**
 * Stops files that the server would refuse, before they are sent over a slow connection.
 * @param {HTMLInputElement} input
 */
function limitUpload(input) {
  const most = Number(input.dataset.mostBytes);
  input.addEventListener("change", () => {
    const bytes = [...(input.files ?? [])].reduce((sum, file) => sum + file.size, 0);
    input.setCustomValidity(bytes > most ? `That is more than ${most >> 20} MB. Choose fewer or smaller files.` : "");
    input.reportValidity();
  });
}

/**
 * Hides a part of a form while the choice that it depends on makes it pointless.
 * @param {HTMLElement} part
 */
function followChoice(part) {
  const form = part.closest("form");
  const choice = form?.elements.namedItem(part.dataset.shownBy ?? "");
  if (!(choice instanceof HTMLSelectElement) || part.querySelector(".problem")) return;
  const follow = () => (part.hidden = !part.dataset.shownFor?.split(" ").includes(choice.value));
  choice.addEventListener("change", follow);
  // A script or the browser may put values back, and tells of that only afterwards.
  for (const type of ["typed:restored", "reset", "pageshow"]) window.addEventListener(type, () => setTimeout(follow));
  follow();
}

/**
 * @template {Element} Kind
 * @param {string} selector which matches only elements of that kind
 * @param {(element: Kind) => void} improve
 */
function each(selector, improve) {
  for (const element of document.querySelectorAll(selector)) improve(/** @type {Kind} */ (element));
}

each("[data-shown-by]", followChoice);
each("input[data-most-bytes]", limitUpload);
each("button[data-print]", offerPrint);
each("input[data-time-zone]", suggestTimeZone);
each("button[data-copy]", offerCopy);
