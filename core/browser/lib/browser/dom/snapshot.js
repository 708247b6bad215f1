// What a frame shows of the document, as JSON. web/engine/frame.ts describes it as `PaintedElement`.

const { parseDeclarations } = require('browser/dom/attribute-views');
const { compileRuleSelector } = require('browser/dom/selectors');
const { ELEMENT, TEXT } = require('browser/dom/tree');

const MOST_NODES = 300;
const DEEPEST = 32;
const LONGEST_TEXT = 400;

/** @typedef {{ matches: (element: any) => boolean, weight: number, declarations: Map<string, string> }} Rule */

/** The style sheets as they were last read. @type {{ text: string, rules: Rule[] }} */
let sheets = { text: '', rules: [] };
/** The `<style>` elements that have joined the document. @type {Set<any>} */
const styleElements = new Set();

/** A selector's specificity, roughly. @param {string} selector */
const weightOf = (selector) =>
  Array.from(selector.match(/[#.:[]|(^|[\s>+~])\w/g) ?? ['']).reduce(
    (sum, mark) => sum + (mark === '#' ? 10_000 : /^[.:[]/.test(mark) ? 100 : 1),
    0,
  );

/** The plain rules of the style sheets, weakest first. At-rules are left out. */
function currentRules() {
  const text = [...styleElements].map((style) => (style.isConnected ? style.text : '')).join('\n');
  if (text === sheets.text) return sheets.rules;
  /** @type {Rule[]} */
  const rules = [];
  let depth = 0;
  let selectors = '';
  let body = '';
  for (const piece of text.replace(/\/\*[^]*?(\*\/|$)/g, '').split(/([{}])/)) {
    if (piece === '{') depth++;
    else if (piece !== '}' && depth === 0) [selectors, body] = [piece, ''];
    else if (piece !== '}') body ||= piece;
    else if (depth > 0 && --depth === 0) {
      for (const selector of selectors.split(',')) {
        const declarations = parseDeclarations(body);
        rules.push({ matches: compileRuleSelector(selector), weight: weightOf(selector), declarations });
      }
    }
  }
  sheets = { text, rules: rules.sort((a, b) => a.weight - b.weight) };
  return sheets.rules;
}

/** @param {string} text */
const cut = (text) => (text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT).toWellFormed()}…` : text);

/** What an element shows apart from its children. @param {any} element @param {Rule[]} rules */
function lookOf(element, rules) {
  const { name, node, attributes } = element;
  const layers = rules.filter(({ matches }) => matches(element)).map(({ declarations }) => declarations);
  if (attributes.has('style')) layers.push(parseDeclarations(attributes.get('style')));
  if (attributes.has('hidden')) layers.unshift(new Map([['display', 'none']]));

  /** @type {Record<string, unknown>} */
  const look = { tag: name, id: attributes.get('id') };
  if (layers.length > 0) look.style = Object.fromEntries(layers.flatMap((layer) => [...layer]));
  if (attributes.has('disabled')) look.disabled = true;
  if (name === 'img') look.value = cut(node.alt);
  if (name === 'progress') look.fill = node.value / node.max || 0;
  if (name === 'input' || name === 'textarea') look.value = cut(node.value || node.placeholder);
  if (name === 'input') look.type = node.type;
  if (name === 'input' && node.checked) look.checked = true;
  return look;
}

/** @param {any} body */
function snapshotOf(body) {
  const rules = currentRules();
  let room = MOST_NODES;

  /** @param {any} element @param {number} depth @returns {object} */
  function paint(element, depth) {
    const children = [];
    for (const child of /^(script|style|textarea)$/.test(element.name) ? [] : element.children) {
      if (room-- <= 0 || depth > DEEPEST) {
        children.push('…');
        break;
      }
      if (child.type === TEXT) children.push(cut(child.data));
      if (child.type === ELEMENT) children.push(paint(child, depth + 1));
    }
    return { ...lookOf(element, rules), children };
  }
  return JSON.stringify(body ? paint(body, 0) : { tag: 'body', children: [] });
}

module.exports = { snapshotOf, styleElements };
