// Loads the tracker's core, which is internal/web/board built for WebAssembly.

/**
 * These follow the Go types of package board.
 * @typedef {{id: string, revision: number}} Tap
 * @typedef {{table?: unknown, taps?: Tap[], state: string, form?: string, seed?: number}} Request
 * @typedef {{html: string, state: string, taps: Tap[], refused: string[]}} Reply
 * @typedef {{answer: (request: Request) => Reply, table: () => unknown}} Board
 *
 * What vendor/wasm_exec.js and the module put on the window.
 * @typedef {{Go: new () => {importObject: WebAssembly.Imports, run: (instance: WebAssembly.Instance) => void},
 *   musterBoard: (request?: string) => {html: string, reply: string, table: string, error?: string}}} Defined
 */

const defined = /** @type {Defined} */ (/** @type {unknown} */ (window));

/** @param {string[]} request none, or one as JSON */
function call(...request) {
  const result = defined.musterBoard(...request);
  if (result.error) throw new Error(result.error);
  return result;
}

/**
 * @param {string} address
 * @returns {Promise<Board>}
 */
export async function loadBoard(address) {
  const go = new defined.Go();
  const { instance } = await WebAssembly.instantiateStreaming(fetch(address), go.importObject);
  go.run(instance);
  return {
    answer(request) {
      const { html, reply } = call(JSON.stringify(request));
      return { ...JSON.parse(reply), html };
    },
    table: () => JSON.parse(call().table),
  };
}
