/**
 * Lists what is wrong with the page. Folds are opened first, so that nothing hides in one.
 * The expression's value is this function; axe-core must be loaded.
 * @param {boolean} coloursOnly leaves out the checks that a change of theme cannot affect
 * @returns {Promise<string[]>}
 */
// biome-ignore lint/correctness/noUnusedVariables: the test calls it
async function audit(coloursOnly) {
  /**
   * @typedef {{id: string, nodes: {html: string, failureSummary: string}[]}} Violation
   * @type {{run: (options: object) => Promise<{violations: Violation[]}>, getRules: (tags: string[]) => {ruleId: string, tags: string[]}[]}}
   */
  const axe = Reflect.get(window, "axe");
  const TARGET = 43.5; // 44 px, less what layout rounds away
  const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const OUTLINE = ["heading-order", "empty-heading", "page-has-heading-one", "landmark-one-main", "empty-table-header"];
  const COLOURS = ["color-contrast", "link-in-text-block"];

  /** @param {string[]} rules */
  async function violations(rules) {
    const found = await axe.run({ runOnly: { type: "rule", values: rules }, resultTypes: ["violations"], preload: false });
    return found.violations.flatMap((rule) => rule.nodes.slice(0, 3).map((node) => `${rule.id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
  }

  /**
   * A link among other words is as tall as its line, which WCAG allows.
   * @param {HTMLElement} link
   */
  function inSentence(link) {
    const words = [...(link.parentElement?.childNodes ?? [])].some((node) => node.nodeType === Node.TEXT_NODE && /\w/.test(node.textContent ?? ""));
    return link.matches("a") && getComputedStyle(link).display === "inline" && words;
  }

  /**
   * A tick box is hit through its label, and a stretched link through the box that it covers.
   * @param {HTMLElement} control
   */
  function hitArea(control) {
    const stretched = control.matches("a") && getComputedStyle(control, "::after").position === "absolute";
    const label = control.matches("[type=checkbox], [type=radio]") && control.closest("label");
    return (label || (stretched && control.offsetParent) || control).getBoundingClientRect();
  }

  function smallTargets() {
    const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("a[href]:not(.skip), button:not([aria-hidden]), summary, input, select, textarea")]);
    return controls.filter((control) => control.checkVisibility() && !inSentence(control)).flatMap((control) => {
      const { width, height } = hitArea(control);
      return Math.min(width, height) < TARGET ? [`target of ${width.toFixed()}×${height.toFixed()} px: ${control.outerHTML.slice(0, 160)}`] : [];
    }).slice(0, 5);
  }

  if (coloursOnly) return violations(COLOURS);
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  const { scrollWidth, clientWidth } = document.documentElement;
  const rules = axe.getRules(WCAG).filter((rule) => !rule.tags.includes("experimental") && !rule.tags.includes("deprecated"));
  return [
    ...(scrollWidth > clientWidth ? [`sideways scroll: ${scrollWidth} px on a screen of ${clientWidth}`] : []),
    ...smallTargets(),
    ...(await violations([...rules.map((rule) => rule.ruleId), ...OUTLINE])),
  ];
}
