// Keeps what is typed into a form until that form has worked, so that Back, a reload or a
// look at another page loses nothing. It stays in this tab, and is this visitor's alone.

/**
 * @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control
 * @typedef {Record<string, {was: string, is: string}>} Changes by the name that controlsOf gives
 * @typedef {{changes: Changes, sent: boolean}} Typed
 */

const prefix = "typed ";
const visitor = document.body.dataset.visitor ?? "";
// A refused form is drawn with what was sent, and not with what is saved.
const refused = Boolean(document.getElementById("problems"));
const unkept = ["hidden", "password", "file", "submit", "button"];

/** @param {Control} control @returns {control is HTMLInputElement} */
const isTick = (control) => control.type === "checkbox" || control.type === "radio";

/** @param {Control} control */
const currentValue = (control) => (isTick(control) ? String(control.checked) : control.value);

/**
 * Returns the value that the server drew a control with.
 * @param {Control} control
 */
function drawnValue(control) {
  if (control instanceof HTMLSelectElement) return ([...control.options].find((option) => option.defaultSelected) ?? control.options[0])?.value ?? "";
  return isTick(control) ? String(control.defaultChecked) : control.defaultValue;
}

/**
 * Names each control whose value may be kept.
 * @param {HTMLFormElement} form
 */
function controlsOf(form) {
  /** @type {Map<string, Control>} */
  const controls = new Map();
  for (const control of /** @type {NodeListOf<Control>} */ (form.querySelectorAll("input[name], select[name], textarea[name]"))) {
    if (unkept.includes(control.type)) continue;
    let name = isTick(control) ? `${control.name}=${control.value}` : control.name;
    while (controls.has(name)) name += "+";
    controls.set(name, control);
  }
  return controls;
}

/**
 * Names a form by its target and its hidden fields, so that a score typed for one game never lands on another.
 * One with data-incidental says nothing of what the other fields mean.
 * @param {HTMLFormElement} form
 */
function keyOf(form) {
  const hidden = /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("input[type=hidden]:not([name=idempotency_key], [data-incidental])"));
  const about = [...hidden].map((input) => input.value.slice(0, 64));
  const target = new URL(form.getAttribute("action") ?? "", location.href);
  target.searchParams.delete("shown");
  return prefix + JSON.stringify([visitor, target.pathname + target.search, about]);
}

/** The tracker keeps its own taps. @param {HTMLFormElement} form */
const isKept = (form) => form.getAttribute("method") === "post" && !form.closest("#tracker");

/** @param {string} key @returns {Typed | null} */
const load = (key) => JSON.parse(sessionStorage.getItem(key) ?? "null");

/** @param {HTMLFormElement | null | undefined} form @param {boolean} sent */
function keep(form, sent) {
  if (!form || !isKept(form)) return;
  /** @type {Changes} */
  const changes = {};
  const earlier = refused ? load(keyOf(form))?.changes : undefined;
  for (const [name, control] of controlsOf(form)) {
    const was = earlier?.[name]?.was ?? drawnValue(control);
    if (currentValue(control) !== was) changes[name] = { was, is: currentValue(control) };
  }
  if (Object.keys(changes).length > 0) sessionStorage.setItem(keyOf(form), JSON.stringify({ changes, sent }));
  else sessionStorage.removeItem(keyOf(form));
}

/**
 * Puts back what was typed, but not over a value that has been changed on the server since.
 * @param {HTMLFormElement} form
 * @param {boolean} returning whether the visitor came by Back, Forward or a reload
 */
function restore(form, returning) {
  const typed = load(keyOf(form));
  // A stranger's typing may be the last person's on a shop's tablet.
  if (!typed || (!returning && (typed.sent || !visitor))) return;
  let restored = false;
  for (const [name, control] of controlsOf(form)) {
    const change = typed.changes[name];
    if (!change || (refused ? change.is === drawnValue(control) : change.was !== drawnValue(control))) continue;
    if (isTick(control)) control.checked = change.is === "true";
    else if (control instanceof HTMLSelectElement && ![...control.options].some((option) => option.value === change.is)) continue;
    else control.value = change.is;
    for (let fold = control.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
    restored = true;
  }
  if (restored) window.dispatchEvent(new Event("typed:restored"));
  if (restored && !form.querySelector("[data-typed]")) form.prepend(noteOn(form));
}

/** @param {HTMLFormElement} form */
function noteOn(form) {
  const note = Object.assign(document.createElement("div"), { className: "notice warn typed", textContent: "What you entered is back, and not saved yet." });
  note.dataset.typed = "";
  const clear = note.appendChild(Object.assign(document.createElement("button"), { type: "button", className: "quiet", textContent: "Clear it" }));
  clear.addEventListener("click", () => {
    if (!confirm("Clear what you entered?")) return;
    form.reset();
    keep(form, false);
    note.remove();
  });
  return note;
}

/** @param {boolean} returning */
function restoreAll(returning) {
  for (const form of [...document.forms].filter(isKept)) {
    if (refused && !returning) keep(form, false);
    else restore(form, returning);
  }
}

// The server says that a form has worked, so what was sent need not be kept.
if (document.querySelector("[data-done]")) {
  for (const key of Object.keys(sessionStorage)) {
    if (key.startsWith(prefix) && load(key)?.sent) sessionStorage.removeItem(key);
  }
}
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
restoreAll(arrival?.type === "back_forward" || arrival?.type === "reload");
addEventListener("pageshow", (event) => event.persisted && restoreAll(true));
for (const type of ["input", "change"]) document.addEventListener(type, (event) => keep(/** @type {Control} */ (event.target).form, false));
// A button with data-aside does something else than save what was typed.
document.addEventListener("submit", (event) => keep(/** @type {HTMLFormElement} */ (event.target), !event.submitter?.hasAttribute("data-aside")));
