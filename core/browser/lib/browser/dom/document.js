// The page's document. https://dom.spec.whatwg.org/#interface-document

const page = binding('page');
const { Comment, Text } = require('browser/dom/character-data');
const { createElement } = require('browser/dom/html');
const { HANDLED_EVENTS } = require('browser/dom/html-element');
const { parseMarkup } = require('browser/dom/markup');
const { ParentNode, completeInterface, elementsIn } = require('browser/dom/mixins');
const { NODE_KEY, Node, branchOf, nodeOf } = require('browser/dom/node');
const { snapshotOf, styleElements } = require('browser/dom/snapshot');
const tree = require('browser/dom/tree');
const { defineEventHandler } = require('browser/event-target');
const { fail } = require('browser/failures');

class ElementFinder {
  /** @param {unknown} id */
  getElementById(id) {
    const wanted = `${id}` || undefined;
    return wanted ? nodeOf(elementsIn(this, ({ attributes }) => attributes.get('id') === wanted)[0]) : null;
  }
}

class DocumentFragment extends Node {
  constructor() {
    super(NODE_KEY, tree.FRAGMENT, '#document-fragment');
  }
}

/** @param {string} name */
const childOfRoot = (name) => nodeOf(branchOf(document).elements[0]?.elements.find((each) => each.name === name));

class Document extends Node {
  get documentElement() {
    return nodeOf(branchOf(this).elements[0]);
  }

  get head() {
    return childOfRoot('head');
  }

  get body() {
    return childOfRoot('body');
  }

  get title() {
    return document.querySelector('title')?.textContent ?? '';
  }

  set title(text) {
    (document.querySelector('title') ?? this.head.appendChild(createElement('title'))).textContent = `${text}`;
  }

  get readyState() {
    return require('browser/loading').follow();
  }

  get activeElement() {
    return require('browser/dom/focus').focused() ?? this.body;
  }

  get location() {
    return require('browser/environment').location;
  }

  /** @param {unknown} tag */
  createElement(tag) {
    if (/^[A-Za-z][^\s/>]*$/.test(`${tag}`)) return createElement(`${tag}`.toLowerCase());
    const fault = `The tag name provided ('${tag}') is not a valid name.`;
    return fail('Document.createElement', fault, 'InvalidCharacterError');
  }

  /** @param {unknown} data */
  createTextNode(data) {
    return new Text(`${data}`);
  }

  /** @param {unknown} data */
  createComment(data) {
    return new Comment(`${data}`);
  }

  createDocumentFragment() {
    return new DocumentFragment();
  }
}

class HTMLDocument extends Document {}

const constants = { URL: page.address, defaultView: globalThis, visibilityState: 'visible', hidden: false };
for (const [key, value] of Object.entries(constants))
  Object.defineProperty(Document.prototype, key, { value, configurable: true });
for (const type of [...HANDLED_EVENTS, 'readystatechange']) defineEventHandler(Document.prototype, type);
completeInterface(DocumentFragment, 'fragment', ParentNode, ElementFinder);
completeInterface(Document, 'document', ParentNode, ElementFinder);
completeInterface(HTMLDocument, 'document');

/** An element's id names it, unless the program declares that name. @param {string} id */
function nameOnWindow(id) {
  const names = Object.getPrototypeOf(globalThis);
  if (id in names) return;
  Object.defineProperty(names, id, {
    get: () => document.getElementById(id) ?? undefined,
    set(value) {
      Object.defineProperty(globalThis, id, { value, writable: true, enumerable: true, configurable: true });
    },
    configurable: true,
  });
}

/** @param {any} element */
function onConnection(element) {
  const { name, attributes, isParsed } = element;
  if (name === 'style') styleElements.add(element);
  if (name === 'script' && !isParsed) binding('host').refuse('adding a <script>', 'import()');
  if (attributes.get('id')) nameOnWindow(attributes.get('id'));
}

/** @type {any} */
const document = new HTMLDocument(NODE_KEY, tree.DOCUMENT, '#document');
// A handler in the markup may ask for the document while it is being parsed.
module.exports = { Document, DocumentFragment, HTMLDocument, document };

const [root, head, body] = ['html', 'head', 'body'].map((tag) => branchOf(createElement(tag)));
const source = page.entry.slice(page.address.length);
const content = parseMarkup(page.body);
const isCode = (/** @type {any} */ { name, attributes }) =>
  name === 'script' && !/json|templ/.test(attributes.get('type'));
for (const script of content.descendants().filter(isCode)) {
  // A page that is pasted whole names its script, which is the entry.
  if (script.attributes.get('src')?.replace(/^\.?\//, '') === source) tree.detach(script);
  else binding('host').refuse('a <script> in the HTML', `the code of ${source}`);
}
tree.insert(body, content);
tree.insert(body, parseMarkup('<script></script>'));
tree.setAttribute(body.children.at(-1), 'src', source);
tree.replaceChildren(root, [head, body]);
tree.watchers.onConnection = onConnection;
tree.insert(branchOf(document), root);
page.attachDocument(() => snapshotOf(branchOf(document.body)));
