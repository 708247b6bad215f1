/** Draws the painted document with elements of our own. Nothing of the program's is ever parsed as markup. */

import { html, nothing } from 'lit';

import type { PaintedElement } from '../../engine/index.ts';
import { safeStyle } from './safe-style.ts';

const PLAIN_ID = /^[A-Za-z][\w-]*$/;
const UNSEEN = /^(script|style|title|template|link|meta|base|noscript)$/;

function elementsOf({ children }: PaintedElement): PaintedElement[] {
  return children.filter((child) => typeof child !== 'string');
}

/** A selector for each element: its id where that finds it, and otherwise the way down from one that has such an id. */
function selectorsOf(body: PaintedElement): Map<PaintedElement, string> {
  const selectors = new Map<PaintedElement, string>();
  const ids = new Set<string>();
  const visit = (element: PaintedElement, path: string) => {
    const { id = '' } = element;
    const selector = PLAIN_ID.test(id) && !ids.has(id) ? `#${id}` : path;
    ids.add(id);
    selectors.set(element, selector);
    const children = elementsOf(element);
    for (const [index, child] of children.entries()) {
      const isOnly = PLAIN_ID.test(child.tag) && children.every((other) => other === child || other.tag !== child.tag);
      visit(child, `${selector} > ${isOnly ? child.tag : `:nth-child(${index + 1})`}`);
    }
  };
  visit(body, 'body');
  return selectors;
}

function textOf({ value = '', children }: PaintedElement): string {
  return value + children.map((child) => (typeof child === 'string' ? child : textOf(child))).join('');
}

/** Each element carries its selector as `data-target`. Those that a keyboard can reach in a real page are buttons. */
export function renderPainting(body: PaintedElement) {
  const selectors = selectorsOf(body);

  function draw(element: PaintedElement | string, isInButton: boolean): unknown {
    if (typeof element === 'string') return element;
    const { tag, type, style, value, fill, checked, disabled, children } = element;
    if (UNSEEN.test(tag) || type === 'hidden') return nothing;
    const isBox = type === 'checkbox' || type === 'radio';
    const isButton = !isInButton && /^(button|input|a)$/.test(tag);
    const target = selectors.get(element)!;
    const css = safeStyle(style) + (fill === undefined ? '' : `--fill: ${Math.min(1, Number(fill))}`);
    const content = isBox ? nothing : [value, children.map((child) => draw(child, isInButton || isButton))];
    if (!isButton) return html`<span data-tag=${tag} data-target=${target} .style=${css}>${content}</span>`;
    // prettier-ignore
    return html`<button
      type="button"
      data-tag=${tag}
      data-type=${type ?? nothing}
      data-target=${target}
      aria-label=${isBox || textOf(element).trim() === '' ? target : nothing}
      aria-pressed=${isBox ? checked === true : nothing}
      aria-disabled=${disabled ?? nothing}
      .style=${css}
    >${content}</button>`;
  }
  return draw(body, false);
}
