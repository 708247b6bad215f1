// How each kind of object looks in `inspect`: one function per kind gives its outline.

const { functionKind, peekEntries, promiseState } = binding('inspect');
const { layOut } = require('internal/inspect/layout');
const { plain } = require('internal/inspect/options');
const { counted, primitiveText } = require('internal/inspect/primitives');

/** @typedef {import('internal/inspect/printer').Printer} Printer */
/** @typedef {import('internal/inspect/identity').Identity} Identity */

/**
 * @typedef {object} Outline
 * @property {string} [label] Stands alone when there are no entries.
 * @property {string} [style] The colour of a label that stands alone.
 * @property {string} [open] Defaults to a brace.
 * @property {ArrayLike<unknown>} [list] Set for kinds in square brackets.
 * @property {(level: number) => string[]} [contents] The entries that come before the properties.
 * @typedef {(printer: Printer, object: any, identity: Identity, keys: PropertyKey[]) => Outline} Outliner
 */

/**
 * The first entries of `total`, and a count of the rest.
 * @param {Printer} printer
 * @param {number} total
 * @param {(index: number) => string} entryAt
 */
function firstEntries(printer, total, entryAt) {
  const shown = Math.min(Math.max(printer.options.maxArrayLength, 0), total);
  const entries = [];
  for (let index = 0; index < shown; index++) entries.push(entryAt(index));
  if (total > shown) entries.push(`... ${counted(total - shown, 'more item')}`);
  return entries;
}

/**
 * Elements, with each run of holes as one entry.
 * @param {Printer} printer
 * @param {unknown[]} array
 * @param {number} level
 */
function arrayEntries(printer, array, level) {
  const entries = [];
  /** @type {number[] | undefined} */
  let present;
  let index = 0;
  while (index < array.length && entries.length < printer.options.maxArrayLength) {
    const descriptor = Object.getOwnPropertyDescriptor(array, index);
    if (descriptor) {
      entries.push(printer.propertyValue(array, descriptor, level));
      index++;
      continue;
    }
    present ??= Object.keys(array).map(Number);
    const start = index;
    index = present.find((key) => key > start && key < array.length && Number.isInteger(key)) ?? array.length;
    entries.push(printer.stylize(`<${counted(index - start, 'empty item')}>`, 'undefined'));
  }
  if (index < array.length) entries.push(`... ${counted(array.length - index, 'more item')}`);
  return entries;
}

/**
 * Accessors that stand for internal slots.
 * @param {Printer} printer
 * @param {any} object
 * @param {string[]} names
 * @param {number} level
 */
const slotEntries = (printer, object, names, level) =>
  names.map((name) => `${printer.stylize(`[${name}]`, 'string')}: ${printer.nested(object[name], level)}`);

/**
 * The members of a Map, a Set or their weak forms.
 * @param {Printer} printer
 * @param {object} collection
 * @param {number} level
 */
function collectionEntries(printer, collection, level) {
  const { keys, values } = peekEntries(collection);
  return firstEntries(printer, keys.length, (index) => {
    const key = printer.nested(keys[index], level);
    return values ? `${key} => ${printer.nested(values[index], level)}` : key;
  });
}

/** @type {Outliner} */
function outlineCollection(printer, collection, identity) {
  const size = Reflect.get((identity.kind === 'Map' ? Map : Set).prototype, 'size', collection);
  return {
    open: `${identity.title(identity.kind, `(${size})`)} {`,
    contents: size > 0 ? (level) => collectionEntries(printer, collection, level) : undefined,
  };
}

/** @type {Outliner} */
const outlineWeakCollection = (printer, collection, identity) => ({
  open: `${identity.title()} {`,
  contents: (level) =>
    printer.options.showHidden
      ? collectionEntries(printer, collection, level).sort()
      : [printer.stylize('<items unknown>', 'special')],
});

/** @type {Outliner} */
function outlineIterator(printer, iterator, { kind }) {
  const { keys, values } = peekEntries(iterator);
  /** @param {number} index @param {number} level */
  const entryAt = (index, level) => {
    if (!values) return printer.nested(keys[index], level);
    const pair = [printer.nested(keys[index], level), printer.nested(values[index], level)];
    return printer.indented(() => layOut(printer, { label: '', open: '[', close: ']' }, pair, level));
  };
  return {
    open: `[${values ? kind.replace('Iterator', 'Entries') : kind}] {`,
    contents: (level) => firstEntries(printer, keys.length, (index) => entryAt(index, level)),
  };
}

/** @param {Printer} printer @param {ArrayBuffer} buffer */
function bytesEntry(printer, buffer) {
  if (Reflect.get(buffer, 'detached')) return printer.stylize('(detached)', 'special');
  const shown = new Uint8Array(buffer, 0, Math.min(printer.options.maxArrayLength, buffer.byteLength));
  const hex = Array.from(shown, (byte) => byte.toString(16).padStart(2, '0')).join(' ');
  const rest = buffer.byteLength - shown.length;
  const more = rest > 0 ? ` ... ${counted(rest, 'more byte')}` : '';
  return `${printer.stylize('[Uint8Contents]', 'special')}: <${hex}${more}>`;
}

/** @type {Outliner} */
const outlineBuffer = (printer, buffer, identity) => ({
  open: `${identity.title()} {`,
  contents(level) {
    const owner = printer.path.at(-2);
    const isShownAlready = ArrayBuffer.isView(owner) && !(owner instanceof DataView) && owner.buffer === buffer;
    const length = slotEntries(printer, buffer, ['byteLength'], level);
    return isShownAlready ? length : [bytesEntry(printer, buffer), ...length];
  },
});

/** @type {Outliner} */
function outlineTypedArray(printer, array, identity) {
  const slots = printer.options.showHidden ? ['BYTES_PER_ELEMENT', 'length', 'byteLength', 'byteOffset', 'buffer'] : [];
  /** @param {number} level */
  const contents = (level) => [
    ...firstEntries(printer, array.length, (index) => primitiveText(printer, array[index])),
    ...slotEntries(printer, array, slots, level),
  ];
  return {
    open: `${identity.title(identity.kind, `(${array.length})`)} [`,
    list: array,
    contents: array.length + slots.length > 0 ? contents : undefined,
  };
}

/** @param {Function} constructor @param {Identity} identity */
function classLabel(constructor, { className, tagSuffix }) {
  const name = (Object.hasOwn(constructor, 'name') && constructor.name) || '(anonymous)';
  const metaclass = className === null || className === 'Function' ? '' : ` [${className}]`;
  const parent = className === null ? '[null prototype]' : Object.getPrototypeOf(constructor).name;
  return `[class ${name}${metaclass}${tagSuffix}${parent ? ` extends ${parent}` : ''}]`;
}

/** @type {Outliner} */
function outlineFunction(printer, fn, identity) {
  const type = functionKind(fn);
  if (type === 'class') return { label: classLabel(fn, identity), style: 'special' };
  const { className, tagSuffix } = identity;
  const name =
    fn.name === '' ? ' (anonymous)' : `: ${typeof fn.name === 'string' ? fn.name : printer.value(fn.name, 0)}`;
  const bare = className === null ? ' (null prototype)' : '';
  const subclass = className === null || className === type ? '' : ` ${className}`;
  return { label: `[${type}${bare}${name}]${subclass}${tagSuffix}`, style: 'special' };
}

/** @param {{ prototype: { valueOf(): unknown } }} Box @returns {Outliner} */
const boxed =
  (Box) =>
  (printer, box, { kind, className, tagSuffix }) => {
    const subclass = className === kind ? '' : ` (${className ?? 'null prototype'})`;
    const value = primitiveText(printer, Box.prototype.valueOf.call(box), plain);
    return { label: `[${kind}${subclass}: ${value}]${tagSuffix}`, style: kind.toLowerCase() };
  };

/**
 * A value with a notation of its own; only a subclass is named.
 * @param {Identity} identity
 * @param {string} text
 */
function outlineLiteral(identity, text) {
  const title = identity.title();
  return { label: title === identity.kind ? text : `${title} ${text}`, style: identity.kind.toLowerCase() };
}

/** @type {Outliner} */
const outlineError = (printer, error, identity, keys) => ({
  label: require('internal/inspect/error').errorLabel(printer, error, identity, keys),
});

/** @type {Outliner} */
function outlineOrdinary(printer, object, identity, keys) {
  if (object instanceof Error) return outlineError(printer, object, identity, keys);
  const title = identity.title('Object');
  return { open: title === 'Object' ? '{' : `${title} {` };
}

/** @type {Record<string, Outliner>} */
const OUTLINERS = {
  Array(printer, array, identity) {
    const isPlain = identity.className === 'Array' && identity.tag === '';
    return {
      open: isPlain ? '[' : `${identity.title('Array', `(${array.length})`)} [`,
      list: array,
      contents: array.length > 0 ? (level) => arrayEntries(printer, array, level) : undefined,
    };
  },
  Arguments: () => ({ open: '[Arguments] {' }),
  ArrayBuffer: outlineBuffer,
  BigInt: boxed(BigInt),
  Boolean: boxed(Boolean),
  DataView: (printer, view, identity) => ({
    open: `${identity.title()} {`,
    contents: (level) => slotEntries(printer, view, ['byteLength', 'byteOffset', 'buffer'], level),
  }),
  Date: (_, date, identity) =>
    outlineLiteral(
      identity,
      Number.isNaN(Date.prototype.getTime.call(date)) ? 'Invalid Date' : Date.prototype.toISOString.call(date),
    ),
  Error: outlineError,
  Function: outlineFunction,
  Map: outlineCollection,
  'Map Iterator': outlineIterator,
  Module: (_, __, identity) => ({ open: `${identity.title()} {`, contents: () => [] }),
  Number: boxed(Number),
  Promise: (printer, promise, identity) => ({
    open: `${identity.title()} {`,
    contents(level) {
      const { state, result } = promiseState(promise);
      const marker = printer.stylize(`<${state}>`, 'special');
      if (state === 'pending') return [marker];
      return [state === 'rejected' ? `${marker} ${printer.nested(result, level)}` : printer.nested(result, level)];
    },
  }),
  RegExp: (_, regexp, identity) => outlineLiteral(identity, String(new RegExp(regexp))),
  Set: outlineCollection,
  'Set Iterator': outlineIterator,
  SharedArrayBuffer: outlineBuffer,
  String: boxed(String),
  Symbol: boxed(Symbol),
  TypedArray: outlineTypedArray,
  WeakMap: outlineWeakCollection,
  WeakSet: outlineWeakCollection,
};

/** @type {Outliner} */
const outlineOf = (printer, object, identity, keys) =>
  (OUTLINERS[identity.kind] ?? outlineOrdinary)(printer, object, identity, keys);

module.exports = { outlineOf };
