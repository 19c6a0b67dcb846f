// The page for games outside a league. They live on this phone, and the server hears of one only when its player sends it.

import { keepPages } from "./offline.js";
import { casualGames, games, outboxes, visitor } from "./phone-games.js";
import { damaged, newID, storageTrouble, tell } from "./phone-storage.js";
import { fromMuster, parse } from "./poll.js";
import { plainly } from "./tracker-start.js";
import { mount, root } from "./tracker.js";

/**
 * @typedef {import("./phone-games.js").Casual} Casual
 * @typedef {import("./phone-games.js").Table} Table
 */

/** How long after a tap the taps are folded into the game, in milliseconds. A game then opens without playing them again. */
const foldAfter = 1000;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Record<string, string>} */
const rulesetNames = JSON.parse(element("rulesets").textContent ?? "{}");

/** The id of the open game. */
let open = "";
let folding = 0;

const screen = mount({
  add(taps) {
    const game = casualGames.read(open);
    if (game) save({ ...game, taps: [...game.taps, ...taps] });
    clearTimeout(folding);
    folding = setTimeout(() => save({ table: screen.table(), taps: [] }), foldAfter);
  },
  start(tap, _button, form) {
    /** @type {Table} */
    const table = JSON.parse(element("table").textContent ?? "null");
    for (const seat of table.game.seats) seat.name = form.get(`name.${seat.player}`)?.trim().slice(0, 80) || seat.name;
    const options = [...form].filter(([name]) => name.startsWith("option."));
    table.game.log.options = Object.fromEntries(options.map(([name, value]) => [name.slice("option.".length), JSON.parse(value)]));
    const refusal = screen.draw(table, [tap]);
    if (refusal) {
      element("rule-broken").hidden = !refusal.includes("differently");
      return tell({ text: plainly(refusal) });
    }
    open = newID();
    save({ table: screen.table(), taps: [] });
    history.pushState(null, "", `/play#${open}`);
    show();
    // A browser that is short of room may otherwise clear what a site has stored.
    navigator.storage?.persist?.().catch(() => {});
  },
  ask: () => remove(open),
});

/** @param {{table: Table, taps: Casual["taps"]}} game */
function save(game) {
  screen.say(casualGames.write(open, { ...game, at: Date.now() }) ? "" : "Not saved. Download the log from the menu.");
}

/** @param {string} id */
function remove(id) {
  if (!confirm("Delete this game from this phone? That cannot be undone.")) return;
  clearTimeout(folding);
  casualGames.remove(id);
  location.replace("/play");
}

/** Returns a game's battle log, with its players' names. @param {string} id */
async function logOf(id) {
  const [board, game] = [await screen.ready, casualGames.read(id)];
  if (game && id !== open) board.answer({ table: game.table, taps: game.taps, state: "" });
  const { log, seats } = screen.table().game;
  const sides = log.sides?.map((side) => ({ ...side, name: seats.find((seat) => seat.player === side.id)?.name }));
  return JSON.stringify({ ...log, sides });
}

/** @param {string} text @param {string} name */
function download(text, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([text], { type: "application/json" })), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Draws one kept thing, with only those of its controls that are given.
 * @param {string} title
 * @param {string} detail
 * @param {{open?: string, download?: () => void, delete?: () => void, keep?: string}} controls
 */
function card(title, detail, controls) {
  const drawn = /** @type {DocumentFragment} */ (/** @type {HTMLTemplateElement} */ (element("kept-game")).content.cloneNode(true));
  Object.assign(drawn.querySelector("h3") ?? {}, { textContent: title });
  Object.assign(drawn.querySelector("p") ?? {}, { textContent: detail });
  for (const name of ["open", "download", "delete", "keep"]) if (!(name in controls)) drawn.querySelector(`[data-${name}]`)?.remove();
  drawn.querySelector("[data-open]")?.setAttribute("href", controls.open ?? "");
  drawn.querySelector("[data-download]")?.addEventListener("click", () => controls.download?.());
  drawn.querySelector("[data-delete]")?.addEventListener("click", () => controls.delete?.());
  const form = drawn.querySelector("form");
  form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!navigator.onLine) return tell({ text: "That needs a connection. The game stays on this phone." });
    const [log, key] = form.querySelectorAll("input");
    [log.value, key.value] = [await logOf(controls.keep ?? ""), controls.keep ?? ""];
    form.submit();
  });
  return drawn;
}

/** @param {Table} table */
const versus = (table) => table.game.seats.map((seat) => seat.name).join(" v ");

/** @param {string} id @param {Casual} game */
function casualCard(id, { table, at }) {
  const when = new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return card(versus(table), `${rulesetNames[table.game.log.ruleset] ?? ""} · ${when}`, {
    ...(id === open ? {} : { open: `#${id}` }),
    download: async () => download(await logOf(id).catch(() => JSON.stringify(casualGames.read(id))), "battle-log.json"),
    delete: () => remove(id),
    keep: id,
  });
}

function list() {
  const league = games.names().flatMap((address) => {
    const game = games.read(address);
    if (game?.visitor !== visitor || game.table.game.final) return [];
    return card(versus(game.table), outboxes.read(address) ? "A league's game, with taps that are not sent yet" : "A league's game", { open: address });
  });
  const casual = casualGames.names().flatMap((id) => {
    const game = casualGames.read(id);
    return game ? { id, game } : [];
  });
  const unreadable = damaged.names().map((id) => card("A game that cannot be read", "It is kept just as it was stored.", {
    download: () => download(damaged.read(id) ?? "", "damaged-game.json"),
    delete() {
      if (!confirm("Delete it from this phone?")) return;
      damaged.remove(id);
      list();
    },
  }));
  const cards = [...league, ...casual.sort((a, b) => b.game.at - a.game.at).map(({ id, game }) => casualCard(id, game)), ...unreadable];
  element("kept").replaceChildren(element("kept").children[0], ...cards);
  element("kept").hidden = cards.length === 0;
}

/** Draws the game that the address names. */
function show() {
  const id = location.hash.slice(1);
  const game = casualGames.read(id);
  // The list is the server's page, which the game took the place of.
  if (!game) return open ? location.reload() : undefined;
  clearTimeout(folding);
  const trouble = screen.draw(game.table, game.taps);
  // The next tap would fold the game without the taps that this release refuses.
  if (trouble || screen.table().game.revision !== game.table.game.revision + game.taps.length) damaged.write(id, JSON.stringify(game));
  if (trouble) return tell({ text: `This game cannot be shown. ${trouble}` });
  open = id;
  element("this-game").replaceChildren(casualCard(id, game));
  element("this-game").hidden = false;
}

/** Has the server read a file, and offers its cards in place of those on the page. @param {SubmitEvent} event */
async function readCards(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const reply = await fetch(form.action, { method: "POST", body: new FormData(form) }).catch(() => undefined);
  if (!reply || !fromMuster(reply)) return tell({ text: "Reading a file needs a connection." });
  const page = parse(await reply.text());
  if (!reply.ok) return tell({ text: (page.querySelector("#problems li") ?? page.querySelector("main p"))?.textContent ?? "That file could not be read." });
  for (const part of page.querySelectorAll("[data-cards], #table")) element(part.id).replaceChildren(...part.childNodes);
}

root.querySelector("form[enctype]")?.addEventListener("submit", (event) => readCards(/** @type {SubmitEvent} */ (event)));
element("unreachable").hidden = ["/play", "/"].includes(location.pathname);
const trouble = storageTrouble();
if (trouble) screen.warn(`${trouble}, so a game is lost when this tab closes. You can still play, and download its log from the menu.`);
list();
screen.ready.then(() => {
  root.querySelector("[name=start]")?.removeAttribute("disabled");
  show();
  addEventListener("popstate", show);
  addEventListener("storage", (event) => (open ? event.key?.endsWith(open) && show() : event.key?.includes("casual") && list()));
  return keepPages();
}, () => screen.warn("The tracker could not be loaded. Reload this page when you have a connection."));
addEventListener("beforeunload", (event) => {
  if (open && !casualGames.lasts(open)) event.preventDefault();
});
