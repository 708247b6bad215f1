// What follows the script: `DOMContentLoaded`, then `load`. https://html.spec.whatwg.org/multipage/parsing.html#the-end
// These tasks exist only for a program that listens or looks, so that they crowd no other.

const page = binding('page');
const { Event, fire } = require('browser/event-target');

/** @type {string | undefined} */
let state;

/** @param {string} next */
function enter(next) {
  state = next;
  fire(require('browser/dom/document').document, 'readystatechange');
}

function finishParsing() {
  const { document } = require('browser/dom/document');
  if (state === 'loading') enter('interactive');
  fire(document, new Event('DOMContentLoaded', { bubbles: true }));
  page.queueTask(page.LOADING, 'load', () => {
    enter('complete');
    fire(globalThis, 'load', document);
    fire(globalThis, 'pageshow', document);
  });
}

/** Follows the loading from here on, and returns `document.readyState`. */
function follow() {
  if (state) return state;
  // A module runs once the document is parsed. After a classic script, the parser has to wait for its turn.
  const isModule = page.isModule();
  state = isModule ? 'interactive' : 'loading';
  const source = isModule ? page.LOADING : page.PARSER;
  if (!page.whenParsed(() => page.queueTask(source, 'DOMContentLoaded', finishParsing))) state = 'complete';
  return state;
}

module.exports = { follow };
