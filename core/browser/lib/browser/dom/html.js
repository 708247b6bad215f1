// The kinds of element, and what a click does to each. https://html.spec.whatwg.org/multipage/indices.html#element-interfaces

const { invalidate } = binding('page');
const { reflect } = require('browser/dom/element');
const { HTMLElement } = require('browser/dom/html-element');
const { completeInterface } = require('browser/dom/mixins');
const { NODE_KEY } = require('browser/dom/node');
const { ACTIVATE, Event, fire, handlerOf, setHandler } = require('browser/event-target');

const { refuse } = binding('host');

/** @typedef {((isAllowed: boolean) => void) | undefined} Activation */

/** @param {any} form @param {object | null} submitter */
function submit(form, submitter) {
  const { SubmitEvent } = require('browser/events');
  if (!form?.isConnected) return;
  if (form.querySelector('[required], [pattern]')) refuse('the validation of a form');
  const isAllowed = fire(form, new SubmitEvent('submit', { bubbles: true, cancelable: true, submitter }));
  if (isAllowed) refuse('sending a form, which leaves the page', 'event.preventDefault()');
}

/** A control of a form. Once `value` is set, it no longer follows the markup. */
class Control extends HTMLElement {
  get form() {
    return this.closest('form');
  }

  /** @this {any} @returns {Activation} */
  [ACTIVATE]() {
    if (this.type === 'reset' && this.form) refuse('resetting a form');
    return (isAllowed) => isAllowed && this.type === 'submit' && submit(this.form, this);
  }
}

class HTMLButtonElement extends Control {}

class TextControl extends Control {
  /** @type {string | undefined} */
  #value;

  /** @this {any} */
  get value() {
    const usual = this.localName === 'textarea' ? this.textContent : this.getAttribute('value');
    return this.#value ?? usual ?? (/^(checkbox|radio)$/.test(this.type) ? 'on' : '');
  }

  set value(value) {
    this.#value = value === null ? '' : `${value}`;
    invalidate();
  }
}

class HTMLTextAreaElement extends TextControl {}

class HTMLInputElement extends TextControl {
  /** @type {boolean | undefined} */
  #checked;

  get checked() {
    return this.#checked ?? this.hasAttribute('checked');
  }

  set checked(value) {
    if (value) for (const other of this.#group) other.#checked = false;
    this.#checked = Boolean(value);
    invalidate();
  }

  /** The radio buttons of which one can be checked. @this {any} @returns {HTMLInputElement[]} */
  get #group() {
    if (this.type !== 'radio' || !this.name) return [];
    return [...this.getRootNode().querySelectorAll('input[type=radio]')].filter(({ name }) => name === this.name);
  }

  /** A box changes before the listeners run, and changes back if one cancels. @this {any} @returns {Activation} */
  [ACTIVATE]() {
    if (!/^(checkbox|radio)$/.test(this.type)) return super[ACTIVATE]();
    const wasChecked = this.checked;
    const previous = this.#group.find((/** @type {HTMLInputElement} */ other) => other.checked);
    this.checked = this.type === 'radio' || !wasChecked;
    return (isAllowed) => {
      if (!isAllowed) (previous ?? this).checked = Boolean(previous) || wasChecked;
      if (!isAllowed || !this.isConnected || this.checked === wasChecked) return;
      fire(this, new Event('input', { bubbles: true, composed: true }));
      fire(this, new Event('change', { bubbles: true }));
    };
  }
}

class HTMLLabelElement extends HTMLElement {
  /** @this {any} */
  get control() {
    return this.htmlFor
      ? this.ownerDocument.getElementById(this.htmlFor)
      : this.querySelector('input, button, textarea');
  }

  /** @param {any} event @returns {Activation} */
  [ACTIVATE](event) {
    const { control } = this;
    return (isAllowed) => {
      if (!isAllowed || !control || control.contains(event.target)) return;
      control.focus();
      control.click();
    };
  }
}

class HTMLAnchorElement extends HTMLElement {
  /** @returns {Activation} */
  [ACTIVATE]() {
    const leaves = /^(?!#|javascript:\s*(void\(0\))?;?$)/.test(this.getAttribute('href') ?? '#');
    return (isAllowed) => isAllowed && leaves && refuse('following a link', 'event.preventDefault()');
  }
}

class HTMLFormElement extends HTMLElement {
  requestSubmit(submitter = null) {
    submit(this, submitter);
  }
}

class HTMLBodyElement extends HTMLElement {}
Object.defineProperty(HTMLBodyElement.prototype, 'onload', {
  get: () => handlerOf(globalThis, 'load'),
  set(handler) {
    setHandler(globalThis, 'load', handler);
  },
  configurable: true,
});

reflect(Control, { name: '', disabled: false });
reflect(TextControl, { placeholder: '', readOnly: false, required: false });
reflect(HTMLButtonElement, { type: 'submit', value: '' });
reflect(HTMLInputElement, { type: 'text' });
reflect(HTMLLabelElement, { htmlFor: '' });
reflect(HTMLAnchorElement, { href: '', target: '' });

/** @type {Record<string, any>} */
const interfaces = {
  HTMLAnchorElement,
  HTMLBodyElement,
  HTMLButtonElement,
  HTMLFormElement,
  HTMLInputElement,
  HTMLLabelElement,
  HTMLTextAreaElement,
};

/** The interfaces by tag, without their "HTML" and "Element". */
const KINDS = {
  __proto__: null,
  ...{ a: 'Anchor', audio: 'Media', br: 'BR', hr: 'HR', iframe: 'IFrame', img: 'Image', li: 'LI', ol: 'OList' },
  ...{ p: 'Paragraph', td: 'TableCell', textarea: 'TextArea', th: 'TableCell', tr: 'TableRow', ul: 'UList' },
  ...{ video: 'Media', h1: 'Heading', h2: 'Heading', h3: 'Heading', h4: 'Heading', h5: 'Heading', h6: 'Heading' },
};
const NAMED_AFTER_TAG = `body button canvas details dialog div form head html input label link option pre progress script
  select span style table template title`;
for (const tag of NAMED_AFTER_TAG.split(/\s+/)) KINDS[tag] = tag[0].toUpperCase() + tag.slice(1);

/** The attributes that the interfaces with no class above have as properties. */
const REFLECTED = {
  HTMLImageElement: { src: '', alt: '', width: 0, height: 0 },
  HTMLProgressElement: { value: 0, max: 1 },
  HTMLScriptElement: { src: '', type: '' },
};

/** @type {Map<string, any>} */
const completed = new Map();

/** An interface such as 'HTMLDivElement', made on first use. @param {string} name */
function interfaceNamed(name) {
  if (name === 'HTMLElement') return HTMLElement;
  if (!completed.has(name) && Object.values(KINDS).includes(name.slice(4, -7))) {
    const Interface = interfaces[name] ?? Object.defineProperty(class extends HTMLElement {}, 'name', { value: name });
    reflect(Interface, REFLECTED[name] ?? {});
    completeInterface(Interface, name);
    completed.set(name, Interface);
  }
  return completed.get(name);
}

/** @param {string} tag In lower case. */
const createElement = (tag) => new (interfaceNamed(`HTML${KINDS[tag] ?? ''}Element`))(NODE_KEY, tag);

module.exports = { createElement, interfaceNamed };
