// Keeps the worked example of a league's scoring up with what is typed. The server works it out, as it does without this file.

const form = /** @type {HTMLFormElement} */ (document.getElementById("example")?.closest("form"));
const update = /** @type {HTMLElement} */ (document.getElementById("update-example"));
const use = /** @type {HTMLButtonElement} */ (document.getElementById("use-system"));
const pauseMilliseconds = 250;
let timer = 0;
let asking = new AbortController();

async function refresh() {
  const body = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form)]));
  body.set("redraw", "script");
  try {
    const reply = await fetch(form.action, { method: "POST", body, signal: asking.signal });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    for (const part of form.querySelectorAll("[data-follows]")) {
      const fresh = page.getElementById(part.id);
      if (fresh && !part.contains(document.activeElement)) part.replaceChildren(...fresh.childNodes);
    }
    update.hidden = reply.ok && page.getElementById("example") !== null;
  } catch (error) {
    // The button says what went wrong, when it is pressed.
    if (!(error instanceof DOMException && error.name === "AbortError")) update.hidden = false;
  }
}

update.hidden = true;
form.addEventListener("input", (event) => {
  // An answer to what was typed before must not undo a newer choice.
  asking.abort();
  asking = new AbortController();
  clearTimeout(timer);
  if (event.target === form.elements.namedItem("system")) use.classList.remove("quiet");
  else timer = setTimeout(refresh, pauseMilliseconds);
});
