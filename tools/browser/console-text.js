// The line that DevTools shows for a console call, from what Chromium reports over its debugging protocol.
// A report goes one level deep, so nested objects come out abbreviated.

/** @typedef {Record<string, any>} Remote A `RemoteObject`, an `ObjectPreview` or a `PropertyPreview`. */

/** @param {Remote} member */
function memberText({ type, subtype, value, description = value }) {
  if (type === 'string') return `'${description}'`;
  if (type === 'function') return 'ƒ';
  return description === 'Object' ? '{…}' : subtype === 'null' ? 'null' : description;
}

/** @param {Remote} preview */
function previewText({ subtype, description, properties, entries }) {
  const named = (/** @type {Remote} */ property) => `${property.name}: ${memberText(property)}`;
  if (subtype === 'array') {
    const length = Number(/\d+/.exec(description));
    const name = description.startsWith('Array(') ? (length > 1 ? `(${length}) ` : '') : `${description} `;
    const item = (/** @type {Remote} */ property) => (/^\d+$/.test(property.name) ? memberText : named)(property);
    return `${name}[${properties.map(item).join(', ')}]`;
  }
  if (subtype === 'promise') {
    const [state, result] = properties;
    return `Promise {<${state.value}>${state.value === 'pending' ? '' : `: ${memberText(result)}`}}`;
  }
  const entry = (/** @type {Remote} */ { key, value }) => (key ? `${memberText(key)} => ` : '') + memberText(value);
  const members = subtype === 'map' || subtype === 'set' ? (entries ?? []).map(entry) : properties.map(named);
  return `${description === 'Object' ? '' : `${description} `}{${members.join(', ')}}`;
}

/** @param {Remote} remote */
function valueText({ type, subtype, value, description, preview }) {
  if (type === 'function') return description.replace(/^(async )?function/, '$1ƒ');
  return preview && !/^(error|regexp|date)$/.test(subtype) ? previewText(preview) : (description ?? String(value));
}

/** V8 has already converted the arguments that a specifier takes. @param {Remote[]} values */
export function consoleText(values) {
  const texts = values.map(valueText);
  if (values[0]?.type !== 'string' || values.length === 1) return texts.join(' ');
  const rest = texts.slice(1);
  const first = texts[0].replace(/%([sdifoOc%])/g, (/** @type {string} */ specifier, /** @type {string} */ kind) => {
    if (kind === '%') return kind;
    const text = rest.shift();
    return text !== undefined && kind === 'c' ? '' : (text ?? specifier);
  });
  return [first, ...rest].join(' ');
}
