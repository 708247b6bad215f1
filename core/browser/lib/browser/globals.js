// The globals of a page that have no ordering rules of their own. globals.cpp asks for each on first use.

/** The globals that each library exports. */
const EXPORTS = {
  'browser/dom/character-data': 'CharacterData Comment Text',
  'browser/dom/collections': 'HTMLCollection NodeList',
  'browser/dom/document': 'Document DocumentFragment HTMLDocument document',
  'browser/dom/element': 'Element',
  'browser/dom/mutation-observer': 'MutationObserver MutationRecord WebKitMutationObserver',
  'browser/dom/node': 'Node',
  'browser/dom/token-list': 'DOMTokenList',
  'browser/environment': 'alert localStorage location navigator sessionStorage',
  'browser/errors': 'reportError',
  'browser/event-target': 'CustomEvent Event EventTarget Window addEventListener dispatchEvent removeEventListener',
  'browser/events': `ErrorEvent FocusEvent InputEvent KeyboardEvent MessageEvent MouseEvent PointerEvent ProgressEvent
    PromiseRejectionEvent SubmitEvent UIEvent`,
  'browser/fetch': 'fetch',
  'browser/messaging': 'MessageChannel MessagePort postMessage',
  'browser/performance': 'performance',
  'browser/xml-http-request': 'XMLHttpRequest',
  'web/abort': 'AbortController AbortSignal',
  'web/base64': 'atob btoa',
  'web/blob': 'Blob',
  'web/dom-exception': 'DOMException',
  'web/encoding': 'TextDecoder TextEncoder',
  'web/headers': 'Headers',
  'web/request': 'Request',
  'web/response': 'Response',
  'web/streams': `ByteLengthQueuingStrategy CountQueuingStrategy ReadableStream TextDecoderStream TextEncoderStream
    TransformStream WritableStream`,
  'web/structured-clone': 'structuredClone',
  'web/url': 'URL URLSearchParams',
};

/** The globals that are not objects, in a window of 800 by 600 that never scrolls. @type {Record<string, unknown>} */
const values = {
  __proto__: null,
  name: '',
  status: '',
  length: 0,
  closed: false,
  opener: null,
  origin: binding('page').address.slice(0, -1),
  isSecureContext: true,
  crossOriginIsolated: false,
  devicePixelRatio: 1,
  innerWidth: 800,
  innerHeight: 600,
  scrollX: 0,
  scrollY: 0,
  pageXOffset: 0,
  pageYOffset: 0,
};

/** @param {string} name @param {boolean} isFunction */
function provide(name, isFunction) {
  if (name === 'frameElement') return null;
  const library = Object.keys(EXPORTS).find((key) => EXPORTS[key].split(/\s+/).includes(name));
  const found = library
    ? require(library)[name]
    : /^HTML\w*Element$/.test(name) && require('browser/dom/html').interfaceNamed(name);
  return found || require('browser/failures').standIn(name, isFunction);
}

/** Reads a global that is an accessor. @param {string} name */
function read(name) {
  if (name in values) return values[name];
  if (name === 'document' || name === 'location') return (values[name] = provide(name, false));
  if (name === 'event') return require('browser/event-target').currentEvent();
  if (name.startsWith('on')) return require('browser/event-target').handlerOf(globalThis, name.slice(2));
  if (name === 'outer' || name === 'inner') return read('document').getElementById(name) ?? undefined;
  return require('browser/failures').refuseByName(`window.${name}`);
}

/** Assigns to one, as `var name = 1` does. @param {string} name @param {unknown} value */
function write(name, value) {
  if (name === 'name' || name === 'status') values[name] = `${value}`;
  else if (name === 'location') binding('host').refuse('navigating by an assignment to location');
  else if (name.startsWith('on')) require('browser/event-target').setHandler(globalThis, name.slice(2), value);
  else if (!/^(document|closed|isSecureContext|crossOriginIsolated)$/.test(name)) {
    Object.defineProperty(globalThis, name, { value, writable: true, enumerable: true, configurable: true });
  }
}

module.exports = { provide, read, write };
