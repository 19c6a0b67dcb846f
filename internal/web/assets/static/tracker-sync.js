// Keeps a league's game in step with the server. The screen is always the game that the server
// last confirmed with this phone's unsent taps played on it, so no tap waits for the network.

import { keepPages } from "./offline.js";
import { games, isStarted, madeOn, outboxes, visitor } from "./phone-games.js";
import { storageTrouble, tell } from "./phone-storage.js";
import { parse } from "./poll.js";
import { keepApart, keepConfirmed, send, Stranger, tellOfClash, unanswered } from "./tracker-outbox.js";
import { plainly } from "./tracker-start.js";
import { mount, root } from "./tracker.js";

/**
 * @typedef {import("./phone-games.js").Confirmed} Confirmed
 * @typedef {import("./phone-games.js").Outbox} Outbox
 */

const pollEvery = 2000;
const giveUpAfter = 8000;

const { address = "", module = "" } = root.dataset;

/** @param {Document} page @returns {Confirmed} */
const gameOf = (page) => JSON.parse(page.getElementById("table")?.textContent ?? "null");
/** @param {Confirmed} game */
const revisionOf = (game) => game.table.game.revision;

/** The game to show. There is none while taps wait that were made on a game which the phone no longer has. */
function current() {
  const [game, outbox] = [games.read(address), outboxes.read(address)];
  if (!game || (outbox && !madeOn(outbox, game))) return undefined;
  const taps = outbox?.taps ?? [];
  // This stays the same when the server confirms the phone's own taps, so those are not drawn twice.
  return { game, taps, look: `${game.epoch} ${revisionOf(game) + taps.length}` };
}

/** The look of what is on the screen. */
let drawn = "";
let [connected, unchosen, timer] = [true, 0, 0];
/** @type {Promise<boolean> | undefined} */
let syncing;

const screen = mount({
  add(taps) {
    // A result that was waiting is not that of the game any more.
    queue((outbox) => ({ taps: [...outbox.taps, ...taps], report: undefined }));
    // The tap is drawn first.
    requestAnimationFrame(() => setTimeout(sync));
  },
  start(tap, button) {
    const game = current()?.game;
    if (!game) return;
    const taps = [{ ...tap, revision: revisionOf(game) }];
    const refusal = screen.draw(game.table, taps);
    // The server's page puts each problem beside its field.
    if (refusal) void askServer(button, plainly(refusal));
    else this.add(taps);
  },
  ask(button, form) {
    if (button.name === "discard") void askServer(button, "Starting again needs a connection.");
    else void report(form.get("winners")?.split(" ") ?? []);
  },
});

/** @param {(outbox: Outbox) => Partial<Outbox>} change */
function queue(change) {
  const game = games.read(address);
  const outbox = outboxes.read(address) ?? (game && { revision: revisionOf(game), mark: game.mark, visitor, taps: [] });
  if (!outbox) return;
  const warned = !outboxes.lasts(address);
  if (!outboxes.write(address, { ...outbox, ...change(outbox), visitor }) && !warned && !connected) {
    tell({ text: `${storageTrouble() || "This browser's storage is full"}. Keep this tab open until you have a connection, or your latest taps are lost.` });
  }
  drawn = current()?.look ?? "";
}

/** @param {HTMLButtonElement} button @param {string} otherwise */
async function askServer(button, otherwise) {
  const { name } = button;
  if (!(await sync())) tell({ text: otherwise });
  else if (button.isConnected && button.name === name) screen.submit(button);
}

/** Whether the result has been sent since it was last asked for. */
let reported = false;

/** @param {string[]} winners */
async function report(winners) {
  queue(() => ({ report: { winners } }));
  reported = false;
  await syncing;
  if (!reported && !(await sync())) tell({ text: "There is no connection. The result is kept, and is sent when Muster is next open with one." });
  if (reported) location.assign(games.read(address)?.table.match.back ?? address);
}

/** Draws the game if it has changed, and as far as the core can. */
function redraw() {
  const now = current();
  if (now && now.look !== drawn && screen.loaded() && (isStarted(now.game.table) || now.taps.length > 0) && !screen.draw(now.game.table, now.taps)) drawn = now.look;
  root.inert = now?.look !== drawn;
  if (!now) return;
  document.getElementById("versions")?.toggleAttribute("hidden", !now.game.set_aside);
  if (now.game.unchosen > unchosen) tellOfClash(address);
  unchosen = now.game.unchosen;
}

/** Asks for the other phones' news. */
async function poll() {
  const before = current();
  // A screen that the core could not draw is asked for whole.
  const seen = before?.look === drawn ? before.game.version : "";
  const reply = await fetch(`${address}?${screen.state()}&seen=${seen}`, { signal: AbortSignal.timeout?.(giveUpAfter) });
  if (unanswered(reply)) throw new Error("no answer");
  if (!reply.ok) throw new Stranger();
  if (reply.status === 204) return;
  const page = parse(await reply.text());
  const fresh = gameOf(page);
  if (outboxes.read(address) || current()?.look !== before?.look) return;
  if (before && revisionOf(fresh) < revisionOf(before.game)) keepApart(address, "The server has gone back to an earlier state of this game.");
  keepConfirmed(address, fresh);
  if (!screen.loaded() || !isStarted(fresh.table) || screen.draw(fresh.table, [])) screen.swap(page.getElementById("tracker")?.innerHTML ?? "");
  drawn = current()?.look ?? "";
}

/** After an upgrade of the server, changes to its core at a moment when nothing is half entered or unsent. */
async function upgrade() {
  const newer = games.read(address)?.module ?? module;
  const idle = () => !outboxes.read(address) && !root.querySelector("[name=start]") && !screen.state().replace("dice=phone", "") && !document.querySelector("dialog.note");
  if (newer === module || !idle()) return;
  // With the core in the browser's cache, the new page does not depend on the connection lasting.
  const reply = await fetch(newer);
  if (reply.ok && (await reply.blob()) && idle()) location.reload();
}

async function exchange() {
  let trouble = "";
  try {
    const sending = Boolean(outboxes.read(address));
    while (outboxes.read(address)) {
      reported = (await send(address)) || reported;
      connected = true;
      redraw();
    }
    if (!document.hidden && (!sending || root.inert)) await poll();
    upgrade().catch(() => {});
  } catch (cause) {
    const outbox = outboxes.read(address);
    const kept = !outbox ? "This may not be the latest." : !outboxes.lasts(address) ? "Keep this tab open." : outbox.report ? "The result is kept." : "Your taps are kept.";
    trouble = `${cause instanceof Stranger ? "Open your private link again." : "No connection."} ${kept}`;
  }
  redraw();
  screen.say(trouble);
  connected = !trouble;
  return connected;
}

/** Sends what is waiting, or asks for news. It resolves to whether that worked. */
function sync() {
  clearTimeout(timer);
  syncing ??= exchange().finally(() => {
    syncing = undefined;
    timer = setTimeout(sync, connected && outboxes.read(address) ? 0 : pollEvery);
  });
  return syncing;
}

/** Takes the page's own game, unless the phone has a later one, as it does when the page was kept for use offline. */
function arrive() {
  const [served, stored, outbox] = [gameOf(document), games.read(address), outboxes.read(address)];
  if (outbox ? madeOn(outbox, served) : stored?.visitor !== visitor || revisionOf(stored) <= revisionOf(served)) {
    keepConfirmed(address, served);
    if (!outbox?.taps.length) drawn = current()?.look ?? "";
  }
  const trouble = isStarted(served.table) && games.lasts(address) ? "" : storageTrouble();
  if (trouble) screen.warn(`${trouble}. The tracker still works, but taps made with no connection are lost if this tab closes.`);
  redraw();
  timer = setTimeout(sync, root.inert || outbox ? 0 : pollEvery);
}

arrive();
screen.ready.then(() => {
  // The core has yet to hear of the game.
  if (isStarted(current()?.game.table ?? gameOf(document).table)) drawn = "";
  redraw();
  return keepPages(address);
}, () => {});
document.addEventListener("visibilitychange", sync);
addEventListener("online", sync);
// Another tab may have tapped, or sent this one's taps.
addEventListener("storage", redraw);
addEventListener("pageshow", redraw);
addEventListener("beforeunload", (event) => {
  // Without a service worker, the page could not be opened again until there is a connection.
  if (!outboxes.lasts(address) || (!connected && !navigator.serviceWorker?.controller)) event.preventDefault();
});
