// HTML to nodes and back. The parser knows the end tags that may be left out, but repairs no misnested ones.
// https://html.spec.whatwg.org/multipage/parsing.html

const { Comment } = require('browser/dom/character-data');
const { branchOf, textBranch } = require('browser/dom/node');
const tree = require('browser/dom/tree');

const VOID = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const RAW_TEXT = /^(script|style|iframe|noscript)$/;
const ESCAPABLE_TEXT = /^(textarea|title)$/;
const OUTER = /^(html|head|body)$/;
const BLOCK =
  /^(address|article|aside|blockquote|d[dlt]|details|div|fieldset|figure|footer|form|h[1-6r]|header|li|main|nav|[ou]l|p|pre|section|table)$/;
/** How deep Chromium's parser nests elements. */
const DEEPEST = 512;

/** For a start tag: the open element that it ends, and those that stop the search. @type {[RegExp, RegExp, RegExp][]} */
const IMPLIED_ENDS = [
  [/^li$/, /^li$/, /^([ou]l|button|table)$/],
  [/^d[dt]$/, /^d[dt]$/, /^(dl|button|table)$/],
  [/^option$/, /^option$/, /^select$/],
  [/^t[dh]$/, /^t[dh]$/, /^(tr|table)$/],
  [/^tr$/, /^tr$/, /^table$/],
  [/^t(body|head|foot)$/, /^t(body|head|foot)$/, /^table$/],
  [BLOCK, /^p$/, /^(button|table)$/],
];

/** @type {Record<string, string>} */
const ENTITIES = {
  __proto__: null,
  ...{ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\xa0', copy: '©', times: '×', middot: '·' },
  ...{ hellip: '…', mdash: '—', ndash: '–', larr: '←', rarr: '→', laquo: '«', raquo: '»', euro: '€' },
};
/** @type {Record<string, string>} */
const ESCAPES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\xa0': '&nbsp;' };

/** @param {string} text */
function decode(text) {
  return text.replace(/&(?:#(\d+|[xX][\da-fA-F]+)|(\w+));/g, (whole, digits, name) => {
    if (name) return ENTITIES[name] ?? binding('host').refuse(`the entity ${whole}`, 'the character itself');
    const code = Number(`0${digits}`);
    return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code).toWellFormed() : '\ufffd';
  });
}

class Parser {
  #at = 0;
  #root = new tree.Branch(undefined, tree.FRAGMENT, '');
  #open = [this.#root];

  /** @param {string} text */
  constructor(text) {
    this.text = text.replace(/\r\n?/g, '\n');
  }

  /** @param {RegExp} pattern A sticky one. */
  #read(pattern) {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.text);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  parse() {
    for (let match; this.#at < this.text.length;) {
      if ((match = this.#read(/<(\/?)([a-z][^\s/>]*)/iy))) this.#tag(match[2].toLowerCase(), match[1] === '/');
      else if ((match = this.#read(/<!--([^]*?)(?:-->|$)/y))) this.#add(branchOf(new Comment(match[1])));
      else if (!this.#read(/<!doctype[^>]*>/iy)) this.#addText(decode(this.#read(/[^][^<]*/y)[0]));
    }
    return this.#root;
  }

  /** @param {any} branch */
  #add(branch) {
    tree.insert(this.#open[Math.min(this.#open.length, DEEPEST) - 1], branch);
  }

  /** @param {string} text */
  #addText(text) {
    const last = this.#open.at(-1).children.at(-1);
    if (last?.type === tree.TEXT) last.data += text;
    else if (text) this.#add(textBranch(text));
  }

  /** Closes the innermost open element that `ends`, unless one that `stops` is inside it. */
  #close(/** @type {(name: string) => boolean} */ ends, stops = /^(?!)/) {
    const depth = this.#open.findLastIndex(({ name }) => ends(name) || stops.test(name));
    if (depth > 0 && ends(this.#open[depth].name)) this.#open.length = depth;
  }

  /** @param {string} name @param {boolean} isEnd */
  #tag(name, isEnd) {
    /** @type {Map<string, string>} */
    const attributes = new Map();
    const attribute = /[\s/]*([^\s/>][^\s/>=]*)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s>]*)))?/y;
    for (let match; (match = this.#read(attribute));) {
      const key = match[1].toLowerCase();
      if (!attributes.has(key)) attributes.set(key, decode(match[2] ?? match[3] ?? match[4] ?? ''));
    }
    const isComplete = this.#read(/[\s/]*(>)?/y)[1];
    if (!isComplete || OUTER.test(name)) return;
    if (isEnd) this.#close((open) => open === name);
    else this.#start(name, attributes);
  }

  /** @param {string} name @param {Map<string, string>} attributes */
  #start(name, attributes = new Map()) {
    for (const [tags, ended, stops] of IMPLIED_ENDS)
      if (tags.test(name)) this.#close((open) => ended.test(open), stops);
    if (name === 'tr' && this.#open.at(-1).name === 'table') this.#start('tbody');

    const element = branchOf(require('browser/dom/html').createElement(name));
    element.isParsed = true;
    for (const [key, value] of attributes) tree.setAttribute(element, key, value);
    this.#add(element);
    if (VOID.test(name)) return;
    this.#open.push(element);
    if (!RAW_TEXT.test(name) && !ESCAPABLE_TEXT.test(name)) return;
    const [text] = this.#read(new RegExp(`[^]*?(?=</${name}[\\s/>]|$)`, 'iy'));
    this.#addText(RAW_TEXT.test(name) ? text : decode(text));
  }
}

/** The branch of a fragment. @param {string} markup */
const parseMarkup = (markup) => new Parser(markup).parse();

/** @param {string} text @param {RegExp} special */
const escaped = (text, special) => text.replace(special, (character) => ESCAPES[character]);

/** @param {any} branch @returns {string} */
const innerMarkup = (branch) => branch.children.map(outerMarkup).join('');

/** @param {any} branch */
function outerMarkup(branch) {
  const { type, name, data, parent, attributes } = branch;
  if (type === tree.TEXT) return RAW_TEXT.test(parent?.name) ? data : escaped(data, /[&<>\xa0]/g);
  if (type === tree.COMMENT) return `<!--${data}-->`;
  const pairs = [...attributes].map(([key, value]) => ` ${key}="${escaped(value, /[&<>"\xa0]/g)}"`);
  return `<${name}${pairs.join('')}>${VOID.test(name) ? '' : `${innerMarkup(branch)}</${name}>`}`;
}

module.exports = { BLOCK, RAW_TEXT, innerMarkup, outerMarkup, parseMarkup };
