// Values in the notation of Chromium's DevTools. It stands in for `internal/format`.
// A line cannot be expanded here, so it goes deeper and further than a collapsed line of DevTools does.

const { kindOf, peekEntries, promiseState, proxyParts } = binding('inspect');

const DEEPEST = 4;
const MOST_MEMBERS = 100;

/** What is worth showing of the browser's own objects, whose state is in accessors. */
const SHOWN_ACCESSORS = 'isTrusted type target data detail reason message aborted signal status ok url href size';

/** A stack without the frames of the browser's own code. @param {any} error */
function errorText(error) {
  const { stack } = error;
  if (typeof stack !== 'string') return `${error.name}: ${error.message}`;
  return stack.replace(/\n +at (.* \()?node:.*/g, '');
}

/** The name of an object's class, found without running a getter. @param {object} object */
function className(object) {
  if (object === globalThis) return 'Window';
  for (let holder = Object.getPrototypeOf(object); holder; holder = Object.getPrototypeOf(holder)) {
    const name = Object.getOwnPropertyDescriptor(holder, 'constructor')?.value?.name;
    if (name) return name;
  }
  return 'Object';
}

/** @param {string[]} members @param {number} count */
const list = (members, count = members.length) => [...members, ...(count > members.length ? ['…'] : [])].join(', ');

/** @param {object} object @param {PropertyKey} key @param {object[]} parents */
function propertyText(object, key, parents) {
  const descriptor = Object.getOwnPropertyDescriptor(object, key);
  return 'value' in descriptor ? memberText(descriptor.value, parents) : '(...)';
}

/** @param {object} object @param {PropertyKey[]} keys @param {object[]} parents */
const namedTexts = (object, keys, parents) =>
  keys.slice(0, MOST_MEMBERS).map((key) => `${String(key)}: ${propertyText(object, key, parents)}`);

/** @param {object} object @param {PropertyKey[]} keys */
const enumerable = (object, keys) => keys.filter((key) => Object.getOwnPropertyDescriptor(object, key).enumerable);

/** @param {any} array @param {string} name @param {object[]} parents */
function arrayText(array, name, parents) {
  const { length } = array;
  const items = [];
  let index = 0;
  while (index < length && items.length < MOST_MEMBERS) {
    const start = index;
    while (index < length && index - start < 1e6 && !Object.hasOwn(array, index)) index++;
    const holes = index - start;
    items.push(holes === 0 ? propertyText(array, index++, parents) : `empty${holes > 1 ? ` × ${holes}` : ''}`);
  }
  if (index < length) items.push('…');
  const named = namedTexts(array, enumerable(array, binding('inspect').namedKeys(array)), parents);
  const prefix = name !== 'Array' ? `${name}(${length}) ` : length > 1 && parents.length === 1 ? `(${length}) ` : '';
  return `${prefix}[${list([...items, ...named])}]`;
}

/** @param {any} object @param {object[]} parents It is the last of them. */
function objectText(object, parents) {
  const kind = kindOf(object);
  const name = kind === 'Arguments' ? kind : className(object);
  if (/^(Array|TypedArray|Arguments)$/.test(kind)) return arrayText(object, name, parents);
  if (kind === 'Date' || kind === 'RegExp') return String(object);
  if (kind === 'Promise') {
    const { state, result } = promiseState(object);
    return `${name} {<${state}>${state === 'pending' ? '' : `: ${memberText(result, parents)}`}}`;
  }
  if (kind === 'Map' || kind === 'Set') {
    const { keys, values } = peekEntries(object);
    const entry = (/** @type {unknown} */ key, /** @type {number} */ at) =>
      memberText(key, parents) + (kind === 'Map' ? ` => ${memberText(values[at], parents)}` : '');
    return `${name}(${keys.length}) {${list(keys.slice(0, MOST_MEMBERS).map(entry), keys.length)}}`;
  }
  if (/^(Number|String|Boolean)$/.test(kind)) return `${name} {${memberText(object.valueOf(), parents)}}`;

  const keys = enumerable(object, Reflect.ownKeys(object));
  const isPlatform = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(object) ?? {}, Symbol.toStringTag)?.value;
  const accessors = isPlatform ? SHOWN_ACCESSORS.split(' ').filter((key) => key in object && !keys.includes(key)) : [];
  const members = [
    ...accessors.map((key) => `${key}: ${memberText(object[key], parents)}`),
    ...namedTexts(object, keys, parents),
  ];
  return `${name === 'Object' ? '' : `${name} `}{${list(members, accessors.length + keys.length)}}`;
}

/** The method by which a node or a list of nodes shows itself. It is told whether it stands inside another value. */
const SHOW = Symbol.for('loopline.show');

/** A value inside another. @param {any} value @param {object[]} parents @returns {string} */
function memberText(value, parents) {
  if (typeof value === 'string') return `'${value.replaceAll('\n', '\\n')}'`;
  if (typeof value === 'function') return 'ƒ';
  return valueText(value, parents);
}

/** @param {any} value @param {object[]} parents @returns {string} */
function valueText(value, parents = []) {
  if (typeof value === 'bigint') return `${value}n`;
  if (Object(value) !== value) return Object.is(value, -0) ? '-0' : String(value);
  if (typeof value === 'function') return Function.prototype.toString.call(value).replace(/^(async )?function/, '$1ƒ');
  const isNested = parents.length > 0;
  if (value === globalThis) return isNested ? 'Window' : 'Window {…}';

  const target = proxyParts(value)?.[0];
  if (target === null) return 'Proxy {}';
  if (target && !target[SHOW]) return `Proxy(${className(target)}) ${valueText(target, parents)}`;
  if (value[SHOW]) return value[SHOW](isNested);
  if (value instanceof Error) return isNested ? errorText(value).split('\n')[0] : errorText(value);
  if (parents.includes(value) || parents.length > DEEPEST)
    return Array.isArray(value) ? `Array(${value.length})` : '{…}';
  return objectText(value, [...parents, value]);
}

/** @type {Record<string, (value: any) => string>} */
const SPECIFIERS = {
  s: String,
  d: (value) => String(typeof value === 'symbol' ? NaN : parseInt(value, 10)),
  i: (value) => SPECIFIERS.d(value),
  f: (value) => String(typeof value === 'symbol' ? NaN : parseFloat(value)),
  o: valueText,
  O: valueText,
  c: () => '',
};

/** https://console.spec.whatwg.org/#formatter @param {object} _options @param {unknown[]} values */
function formatWithOptions(_options, ...values) {
  const [first, ...rest] = values;
  if (typeof first !== 'string' || rest.length === 0) return values.map((value) => valueText(value)).join(' ');
  const text = first.replace(/%([sdifoOc%])/g, (specifier, kind) => {
    if (kind === '%') return kind;
    return rest.length > 0 ? SPECIFIERS[kind](rest.shift()) : specifier;
  });
  return [text, ...rest.map((value) => valueText(value))].join(' ');
}

module.exports = { formatWithOptions };
