/* global document, Element, getComputedStyle, HTMLSelectElement, HTMLSlotElement, OffscreenCanvas, Text */

/**
 * @typedef {object} Fault
 * @property {'cut' | 'ellipsis' | 'squeezed' | 'spills' | 'overlaps' | 'sideways'} kind
 * @property {string} where The tags and classes of the element and its parent.
 * @property {string} text
 */

/**
 * Finds the text on the page that cannot be read as it is drawn. It runs in the page, so it uses nothing outside itself.
 * @returns {Fault[]}
 */
export function findFaults() {
  /** What is meant to scroll sideways. */
  const STRIPS = '.tabs, .tiles, .clicks, .variables';
  /** In pixels: the rounding that is let pass, and the least that a shortened text may keep. */
  const [SLACK, STUB] = [1.5, 24];
  const EVERYWHERE = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };

  /**
   * @typedef {typeof EVERYWHERE} Box
   * @typedef {object} Context What an element's ancestors do to its text.
   * @property {Box} shown Outside this, text is cut or scrolled out of view.
   * @property {Box} reach Outside this, no scrolling brings it into view.
   * @property {Box} frame The nearest border or fill.
   * @property {Element} layer The nearest element that hides what lies under it.
   * @property {Element} scroller The nearest element that scrolls.
   * @property {boolean} shortens Whether what is cut ends in an ellipsis.
   * @property {string} titles The tooltips.
   */

  /** @type {Fault[]} */
  const faults = [];
  /** @type {{ kept: Box, context: Context, element: Element, text: string }[]} */
  const lines = [];
  const range = document.createRange();
  const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext('2d'));

  /** @param {Element | null} element */
  const nameOf = (element) => [element?.localName, element?.classList[0]].filter(Boolean).join('.');
  /** @param {Fault['kind']} kind @param {Element} element @param {string} text */
  const report = (kind, element, text) =>
    faults.push({ kind, where: `${nameOf(element.parentElement)} > ${nameOf(element)}`, text });

  /** @param {Box} a @param {Box} b */
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  /** @param {Box} box */
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;
  /** @param {Box} box @param {Box} around */
  const sticksOut = (box, around) =>
    Math.max(around.left - box.left, box.right - around.right, around.top - box.top, box.bottom - around.bottom) >
    SLACK;

  /** @param {Element} element @param {string} text @param {DOMRect} rect @param {Context} context */
  function checkLine(element, text, { left, right, top, bottom, height }, context) {
    // A font's box is taller than its letters.
    const box = { left, right, top: top + height / 6, bottom: bottom - height / 6 };
    const kept = meet(box, context.reach);
    if (!sticksOut(box, context.reach)) {
      if (sticksOut(box, context.frame)) report('spills', element, text);
    } else if (!context.shortens || kept.bottom - kept.top < box.bottom - box.top - SLACK) report('cut', element, text);
    else if (!context.titles.includes(text)) report('ellipsis', element, text);
    else if (context.reach.right - context.reach.left < STUB) report('squeezed', element, text);
    lines.push({ kept, context, element, text });
  }

  /** A drop-down shows its whole text when it is opened. @param {HTMLSelectElement} select @param {CSSStyleDeclaration} style */
  function checkSelect(select, style) {
    const text = select.selectedOptions[0]?.text ?? '';
    const room = select.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    if (room + SLACK < Math.min(ruler.measureText(text).width, 2.5 * STUB)) report('squeezed', select, text);
  }

  /** @param {Element} element @param {CSSStyleDeclaration} style @param {Context} outer @returns {Context} */
  function contextOf(element, style, outer) {
    const context = { ...outer, titles: `${outer.titles} ${element.getAttribute('title') ?? ''}` };
    if (style.display === 'contents' || style.display === 'inline') return context;
    const box = element.getBoundingClientRect();
    const isFilled = style.backgroundColor !== 'rgba(0, 0, 0, 0)';
    if (element.matches(':modal')) context.shown = context.reach = EVERYWHERE;
    if (isFilled || style.borderRightStyle !== 'none') context.frame = box;
    if (isFilled && /absolute|fixed|sticky/.test(style.position)) context.layer = element;
    if (style.overflowX === 'visible') return context;

    const scrolls = /auto|scroll/.test(style.overflowX);
    if (scrolls && element.scrollWidth > element.clientWidth + SLACK && !element.matches(STRIPS)) {
      report('sideways', element, `${element.scrollWidth - element.clientWidth} px`);
    }
    context.shown = meet(context.shown, box);
    context.reach = scrolls ? EVERYWHERE : meet(context.reach, box);
    context.frame = EVERYWHERE;
    if (scrolls) context.scroller = element;
    context.shortens = style.textOverflow === 'ellipsis' && !style.display.includes('flex');
    return context;
  }

  /** @param {Element} element @param {Context} outer */
  function visit(element, outer) {
    const style = getComputedStyle(element);
    const isForScreenReaders = style.clipPath === 'inset(50%)';
    if (isForScreenReaders || style.visibility === 'hidden' || style.opacity === '0') return;
    if (style.display !== 'contents' && !element.checkVisibility()) return;
    if (element instanceof HTMLSelectElement) return checkSelect(element, style);

    const context = contextOf(element, style, outer);
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    for (const node of assigned.length > 0 ? assigned : (element.shadowRoot ?? element).childNodes) {
      if (node instanceof Element) visit(node, context);
      if (!(node instanceof Text) || !node.data.trim()) continue;
      range.setStart(node, node.data.search(/\S/));
      range.setEnd(node, node.data.trimEnd().length);
      for (const rect of range.getClientRects()) if (hasArea(rect)) checkLine(element, node.data.trim(), rect, context);
    }
  }

  /** Lines that scroll together are compared even while they are out of view. @param {typeof lines[0]} a @param {typeof lines[0]} b */
  function overlap(a, b) {
    if (a.context.layer !== b.context.layer || a.text === b.text) return false;
    const shared = meet(a.kept, b.kept);
    if (!hasArea(shared)) return false;
    return a.context.scroller === b.context.scroller || hasArea(meet(shared, meet(a.context.shown, b.context.shown)));
  }

  const { body, documentElement: page } = document;
  const unbounded = { shown: EVERYWHERE, reach: EVERYWHERE, frame: EVERYWHERE };
  visit(body, { ...unbounded, layer: body, scroller: body, shortens: false, titles: '' });
  if (page.scrollWidth > page.clientWidth) report('sideways', body, `${page.scrollWidth - page.clientWidth} px`);
  for (const [index, line] of lines.entries()) {
    const other = lines.slice(index + 1).find((later) => overlap(line, later));
    if (other) report('overlaps', line.element, `${line.text} | ${other.text}`);
  }
  return faults;
}
