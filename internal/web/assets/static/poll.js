// What the pages that keep themselves up to date share.

const patience = 10_000;
const retryEvery = 4000;

/**
 * Whether a reply is the server's own, and not that of a proxy or of the Wi-Fi's sign-in page.
 * @param {Response} reply
 */
export const fromMuster = (reply) => reply.headers.has("X-Request-Id");

/** @param {string} html */
export function parse(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  // The parser runs no scripts, and so takes what is meant for browsers without them.
  for (const element of page.querySelectorAll("noscript")) element.remove();
  return page;
}

/**
 * Fetches text. A refusal by the server is thrown as its Response.
 * @param {string} address
 */
export async function read(address) {
  const reply = await fetch(address, { signal: AbortSignal.timeout?.(patience) });
  if (!fromMuster(reply)) throw new Error("something else answered");
  if (!reply.ok) throw reply;
  return reply.text();
}

/**
 * Asks again and again while the page is on view, less often while that fails.
 * @param {number} every milliseconds
 * @param {() => Promise<void>} ask
 * @param {(failures: number, cause?: unknown) => void} [report] hears of each try: how many in a row have failed
 */
export async function poll(every, ask, report) {
  for (let failures = 0; ; ) {
    await new Promise((resume) => setTimeout(resume, failures > 1 ? Math.max(every, retryEvery) : every));
    while (document.hidden) await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));
    let cause;
    try {
      await ask();
      failures = 0;
    } catch (failure) {
      cause = failure;
      failures++;
    }
    report?.(failures, cause);
  }
}
