// Keeps the part of a page in ui.Live up to date. It asks for the league's revision, which
// any replica reads from the database, and fetches the page again only when that has changed.

import { mend } from "./mend.js";
import { parse, poll, read } from "./poll.js";

const askEvery = 1000;

const region = /** @type {HTMLElement} */ (document.querySelector("[data-live]"));
const status = /** @type {HTMLElement} */ (document.querySelector("[data-live-status]"));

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
