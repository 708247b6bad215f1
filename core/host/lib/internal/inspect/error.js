// The text that `inspect` gives an error: its stack, named for its class and freed of repeats.

/** @typedef {import('internal/inspect/options').Inspection} Inspection */
/** @typedef {import('internal/inspect/identity').Identity} Identity */

const FIRST_FRAME = '\n    at';

/**
 * A property whose getter may throw.
 * @param {any} error
 * @param {string} key
 */
function peek(error, key) {
  try {
    return error[key];
  } catch {
    return undefined;
  }
}

/** @param {any} error @returns {string} */
function stackOf(error) {
  const stack = peek(error, 'stack');
  if (stack && typeof stack === 'string') return stack;
  const summary = Error.prototype.toString.call(error);
  return stack ? `${summary}\n    ${require('internal/inspect').inspect(stack)}` : summary;
}

/**
 * A subclass that sets no `name` still shows its own.
 * @param {string} stack
 * @param {string} name
 * @param {Identity} identity
 */
function withClassName(stack, name, identity) {
  const rest = stack.slice(name.length);
  const startsWithName = name.endsWith('Error') && stack.startsWith(name) && /^($|[:\n])/.test(rest);
  if (identity.className === null) return stack.replace(/^\w*Error/, (found) => identity.title(found));
  if (!startsWithName) return stack;
  const title = identity.title();
  return title.includes(name) ? title + rest : `${title} [${name}]${rest}`;
}

/**
 * Replaces a run of four or more frames that the cause has too by its ends and a note.
 * @param {Inspection} inspection
 * @param {string[]} frames
 * @param {string[]} causeFrames
 */
function elideCause(inspection, frames, causeFrames) {
  for (let start = 0; start < frames.length - 3; start++) {
    const at = causeFrames.indexOf(frames[start]);
    let run = 0;
    while (at >= 0 && start + run < frames.length && frames[start + run] === causeFrames[at + run]) run++;
    if (run > 3) {
      const note = `    ... ${run - 2} lines matching cause stack trace ...`;
      frames.splice(start + 1, run - 2, inspection.stylize(note, 'undefined'));
      return;
    }
  }
}

/**
 * The label of `error`. Takes from `keys` what the label shows, and adds `cause` and `errors`.
 * @param {Inspection} inspection
 * @param {any} error
 * @param {Identity} identity
 * @param {PropertyKey[]} keys
 */
function errorLabel(inspection, error, identity, keys) {
  const original = stackOf(error);
  for (const key of inspection.options.showHidden ? [] : ['stack', 'message', 'name']) {
    const value = peek(error, key);
    if (keys.includes(key) && (typeof value !== 'string' || original.includes(value)))
      keys.splice(keys.indexOf(key), 1);
  }
  for (const key of Array.isArray(peek(error, 'errors')) ? ['cause', 'errors'] : ['cause']) {
    if (Object.hasOwn(error, key) && !keys.includes(key)) keys.push(key);
  }

  const stack = withClassName(original, String(peek(error, 'name') ?? 'Error'), identity);
  const message = peek(error, 'message');
  const messageAt = typeof message === 'string' ? stack.indexOf(message) : -1;
  const framesAt = stack.indexOf(FIRST_FRAME, messageAt > 0 ? messageAt + message.length : 0);
  if (framesAt < 0) return `[${stack}]`.replaceAll('\n', inspection.newline());

  const frames = stack.slice(framesAt + 1).split('\n');
  const cause = peek(error, 'cause');
  if (cause instanceof Error) elideCause(inspection, frames, stackOf(cause).split('\n'));
  const styled = frames.map((frame) => (/[( ]node:/.test(frame) ? inspection.stylize(frame, 'undefined') : frame));
  return [stack.slice(0, framesAt), ...styled].join('\n').replaceAll('\n', inspection.newline());
}

module.exports = { errorLabel };
