// Reads the form that sets a game up, as readStart does on the server.

/**
 * @param {URLSearchParams} form
 * @returns {{start: object, differently: boolean}} the tap that starts the game, but for its id and revision
 */
export function readStart(form) {
  const woundsOnly = form.get("coverage") === "wounds";
  const picks = form.getAll("pick").filter(Boolean).map((value) => {
    const [player, card, count] = value.split(" ");
    return { player, card, count: Number(count), joins: form.get(`joins.${player}.${card}`) ?? "" };
  });
  const joins = Object.fromEntries(form.getAll("hero").map((hero) => [hero, form.get(`start.joins.${hero}`)]).filter(([, squad]) => squad));
  return { start: { coverage: woundsOnly ? "highlights" : form.get("coverage"), wounds_only: woundsOnly, picks, joins }, differently: form.has("differently") };
}

/** Takes the names of the API's fields out of a start's refusal. @param {string} refusal */
export const plainly = (refusal) => refusal.replace(/start\.[\w.[\]-]+: /g, "");
