// The games that this phone keeps. Of a league's game it has the latest that the server
// confirmed, and an outbox of the taps made on that since. A casual game lives here alone.

import { shelf } from "./phone-storage.js";

/**
 * @typedef {import("./tracker-module.js").Tap} Tap
 *
 * As much of board.Table as the scripts look at.
 * @typedef {{ruleset: string, options?: Record<string, unknown>, sides?: {id: string, name?: string}[], events?: unknown[]}} Log
 * @typedef {object} Table
 * @property {{revision: number, final?: boolean, seats: {player: string, name: string}[], log: Log}} game
 * @property {{address: string, back: string, viewer?: string, sent?: object}} match
 *
 * @typedef {object} Confirmed follows the Go type confirmed
 * @property {Table} table
 * @property {string} version begins with the revision
 * @property {string} mark
 * @property {number} set_aside
 * @property {number} unchosen
 * @property {string} module the address of the server's own core
 *
 * @typedef {object} Held
 * @property {string} epoch changes whenever the game does other than by this phone's taps
 * @property {string} visitor
 * @property {number} at
 *
 * @typedef {{revision: number, mark: string, visitor: string, taps: Tap[], report?: {winners: string[]}}} Outbox
 * @typedef {{table: Table, taps: Tap[], at: number}} Casual
 */

export const visitor = document.body.dataset.visitor ?? "";

/** @param {Table} table */
const isTable = (table) => Number.isInteger(table.game.revision) && table.game.seats.every((seat) => seat.player) && table.game.log.ruleset && table.match.address;

/** @param {Table} table */
export const isStarted = (table) => Boolean(table.game.log.sides?.length);

/** By the address of the tracker's page. */
export const games = shelf("game", (/** @type {Confirmed & Held} */ game) => isTable(game.table) && game.mark && game.version);
/** By the same address. */
export const outboxes = shelf("outbox", (/** @type {Outbox} */ outbox) => Number.isInteger(outbox.revision) && outbox.mark && outbox.taps.every((tap) => tap.id));
export const casualGames = shelf("casual", (/** @type {Casual} */ game) => isTable(game.table) && Array.isArray(game.taps));

/** Whether the taps of an outbox were made on a game. @param {Outbox} outbox @param {Confirmed} game */
export const madeOn = (outbox, game) => outbox.revision === game.table.game.revision && outbox.mark === game.mark;
