// Sends a game's outbox. It works from what the phone has stored, so any page can do it, and two tabs at once do no harm.

import { casualGames, games, isStarted, madeOn, outboxes, visitor } from "./phone-games.js";
import { damaged, newID, tell } from "./phone-storage.js";
import { fromMuster } from "./poll.js";

/**
 * @typedef {import("./phone-games.js").Confirmed} Confirmed
 * @typedef {import("./phone-games.js").Outbox} Outbox
 *
 * @typedef {object} Synced follows the Go type synced
 * @property {Confirmed} game
 * @property {boolean} merged
 * @property {boolean} set_aside
 * @property {string[]} [refused]
 * @property {string} [unreported]
 * @property {string} [refusal] why nothing was taken; there is then no game
 */

/** A whole game may arrive at once. */
const patience = 20_000;

/** The server does not know who this phone is. Opening their link again mends that. */
export class Stranger extends Error {}

/** Whether a reply says nothing of the game. @param {Response} reply */
export const unanswered = (reply) => !fromMuster(reply) || [408, 429].includes(reply.status) || reply.status >= 500;

/** @param {string} address */
export const versionsLink = (address) => ({ label: "Compare the versions", url: `${address}/versions` });

/**
 * Keeps the game that the server has confirmed.
 * @param {string} address
 * @param {Confirmed} game
 * @param {string} [epoch] that of the game before, if the phone's own taps are all that changed it
 */
export function keepConfirmed(address, game, epoch = newID()) {
  games.write(address, { ...game, epoch, visitor, at: Date.now() });
}

/**
 * Keeps the game as this phone has it among its casual games, where the server will not have it.
 * @param {string} address
 * @param {string} why
 */
export function keepApart(address, why) {
  const [game, outbox, id] = [games.read(address), outboxes.read(address), newID()];
  if (game && (outbox ? madeOn(outbox, game) : isStarted(game.table))) {
    const match = { address: "/play", back: "/play", viewer: game.table.match.viewer };
    casualGames.write(id, { table: { game: game.table.game, match }, taps: outbox?.taps ?? [], at: Date.now() });
    tell({ text: `${why} The game as this phone had it is kept, and can be read or sent as a report.`, link: { label: "See the kept games", url: "/play" } });
  } else if (outbox) {
    damaged.write(id, JSON.stringify(outbox));
    tell({ text: `${why} They are kept on this phone.`, link: { label: "See what is kept", url: "/play" } });
  }
  outboxes.remove(address);
}

/** @param {string} address @param {Outbox} outbox @returns {Promise<Synced>} */
async function post(address, { revision, mark, taps, report, visitor: maker }) {
  // A result is somebody's word, so only they send it.
  const batch = { revision, mark, taps, report: maker === visitor ? report : undefined };
  const body = new URLSearchParams({ scripted: JSON.stringify(batch) });
  const reply = await fetch(`${address}/sync`, { method: "POST", body, signal: AbortSignal.timeout?.(patience) });
  if (unanswered(reply)) throw new Error("no answer");
  if (reply.headers.get("Content-Type")?.startsWith("application/json")) return reply.json();
  if (reply.status === 401 || maker !== visitor) throw new Stranger();
  return /** @type {Synced} */ ({ refusal: "The server no longer lets you enter that match, so your latest taps were not taken." });
}

/**
 * Sends what is waiting, once. Taps that are made meanwhile stay in the outbox.
 * @param {string} address
 * @returns {Promise<boolean>} whether the result was reported
 */
export async function send(address) {
  const sent = outboxes.read(address);
  if (!sent) return false;
  const synced = await post(address, sent);
  const now = outboxes.read(address);
  // Another tab has had its answer first.
  if (now?.revision !== sent.revision || (sent.taps.length > 0 && now.taps[0]?.id !== sent.taps[0].id)) return false;
  if (synced.refusal) {
    keepApart(address, synced.refusal);
    games.remove(address);
    return false;
  }
  const { game, refused } = synced;
  const later = { taps: now.taps.slice(sent.taps.length), report: sent.report && now.taps.length === sent.taps.length ? undefined : now.report };
  const waiting = later.taps.length > 0 || Boolean(later.report);
  const straight = !synced.merged && !synced.set_aside && !refused && game.table.game.revision === sent.revision + sent.taps.length;
  // The later taps were not made on the game that came back, so all are sent again.
  if (waiting && !straight) return false;
  if (refused) keepApart(address, `The server could not take some of your taps. ${[...new Set(refused)].slice(0, 3).join(" ")}`);
  const before = games.read(address);
  // Once a result is sent, only the server can say whether it is still that of the game.
  keepConfirmed(address, game, straight && !game.table.match.sent && !before?.table.match.sent ? before?.epoch : undefined);
  if (waiting) outboxes.write(address, { ...later, revision: game.table.game.revision, mark: game.mark, visitor: now.visitor });
  else outboxes.remove(address);
  return tellOutcome(address, sent, synced);
}

/** @param {string} address @param {Outbox} sent @param {Synced} synced @returns {boolean} whether the result was reported */
function tellOutcome(address, sent, { game, set_aside: setAside, unreported }) {
  const whyNot = sent.visitor === visitor ? unreported : "Somebody else has used this phone since. Send it again.";
  if (setAside && game.table.game.final) {
    tell({ text: "The match was final before your latest taps arrived. They are kept as another version of the game.", link: versionsLink(address) });
  } else if (setAside) {
    tellOfClash(address);
  } else if (sent.report && whyNot) {
    tell({ text: `Your taps are in, but the result was not sent. ${whyNot}`, link: { label: "Go to the game", url: address } });
  }
  return Boolean(sent.report) && !whyNot;
}

/** @param {string} address */
export function tellOfClash(address) {
  tell({ text: "There are two versions of this game. Both are kept: choose together which to play on with.", link: versionsLink(address) });
}

/** Sends every outbox but that of the page's own game. What fails waits for the next page. */
export function sendAll() {
  const own = document.getElementById("tracker")?.dataset.address;
  return Promise.allSettled(outboxes.names().filter((address) => address !== own).map(send));
}
