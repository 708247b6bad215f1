// What all elements of HTML have. https://html.spec.whatwg.org/multipage/dom.html#htmlelement

const { Element, reflect } = require('browser/dom/element');
const { BLOCK, RAW_TEXT } = require('browser/dom/markup');
const { completeInterface } = require('browser/dom/mixins');
const { branchOf, textBranch } = require('browser/dom/node');
const tree = require('browser/dom/tree');
const { defineEventHandler, dispatch } = require('browser/event-target');

/** The events for which elements and the document have an `onTYPE` attribute. */
const HANDLED_EVENTS = `click dblclick contextmenu mousedown mouseup mousemove mouseover mouseout mouseenter mouseleave
  pointerdown pointerup pointermove pointerover pointerout pointerenter pointerleave keydown keyup keypress input change
  submit reset focus blur scroll wheel resize load error toggle transitionend animationend`.split(/\s+/);

/** A block's edge. Several in a row make one line break. */
const EDGE = '\0';

/** @param {any} branch @returns {string} */
function renderedText({ type, name, data, children, attributes }) {
  if (type === tree.TEXT) return data.replace(/[ \t\n]+/g, ' ');
  if (type !== tree.ELEMENT || RAW_TEXT.test(name) || attributes.has('hidden')) return '';
  const edge = name === 'p' ? `${EDGE}\r` : BLOCK.test(name) ? EDGE : '';
  return name === 'br' ? '\n' : edge + children.map(renderedText).join('') + edge;
}

class HTMLElement extends Element {
  /** @type {any} */
  #style;
  /** @type {object | undefined} */
  #dataset;
  #isBeingClicked = false;

  get style() {
    return (this.#style ??= require('browser/dom/attribute-views').createStyle(branchOf(this)));
  }

  set style(text) {
    this.style.cssText = text;
  }

  get dataset() {
    return (this.#dataset ??= require('browser/dom/attribute-views').createDataset(branchOf(this)));
  }

  /** It follows the tags' usual display, not the page's styles. */
  get innerText() {
    const branch = branchOf(this);
    if (!branch.isConnected || branch.attributes.has('hidden')) return branch.text;
    const pieces = branch.children
      .map(renderedText)
      .join('')
      .split(new RegExp(`([ \r]*${EDGE}[ \r${EDGE}]*)`));
    const breakOf = (/** @type {string} */ edges) => (edges.includes('\r') ? '\n\n' : '\n');
    const isInside = (/** @type {number} */ at) => pieces[at - 1] !== '' && pieces[at + 1] !== '';
    const text = pieces.map((piece, at) => (at % 2 === 0 ? piece : isInside(at) ? breakOf(piece) : '')).join('');
    return text.replace(/ +/g, ' ').replace(/^ | $/gm, '');
  }

  set innerText(value) {
    const lineBreak = () => branchOf(require('browser/dom/html').createElement('br'));
    const pieces = (value === null ? '' : `${value}`).split(/(\n)/).filter(Boolean);
    const children = pieces.map((piece) => (piece === '\n' ? lineBreak() : textBranch(piece)));
    tree.replaceChildren(branchOf(this), children);
  }

  /** The caller stays on the stack, so no microtask runs between the listeners. */
  click() {
    if (this.#isBeingClicked || this.matches(':disabled')) return;
    const { PointerEvent } = require('browser/events');
    this.#isBeingClicked = true;
    const options = { bubbles: true, cancelable: true, composed: true, view: globalThis, pointerId: -1 };
    dispatch(this, new PointerEvent('click', options));
    this.#isBeingClicked = false;
  }

  focus() {
    const focus = require('browser/dom/focus');
    if (focus.isFocusable(this)) focus.moveTo(this);
  }

  blur() {
    const focus = require('browser/dom/focus');
    if (focus.focused() === this) focus.moveTo(null);
  }
}

reflect(HTMLElement, { title: '', lang: '', dir: '', hidden: false, tabIndex: -1 });
for (const type of HANDLED_EVENTS) defineEventHandler(HTMLElement.prototype, type);
completeInterface(HTMLElement, 'element');

module.exports = { HANDLED_EVENTS, HTMLElement };
