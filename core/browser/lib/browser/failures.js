// Errors in Chromium's words, and refusals of what Chromium has and Loopline lacks.

const { refuse } = binding('host');

const LAYOUT = /\.(offset|client|scroll|getBounding|getClientRects|computedStyle)|^getComputedStyle/;

/** What to use instead. The first match counts. @type {[RegExp, string][]} */
const ALTERNATIVES = [
  [LAYOUT, 'element.style'],
  [/^(scheduler|Worker|SharedWorker)/, 'setTimeout and MessageChannel'],
  [/^BroadcastChannel/, 'MessageChannel'],
  [/^(WebSocket|EventSource)/, 'fetch'],
  [/^(Intersection|Resize)Observer/, 'MutationObserver'],
  [/^indexedDB|\.cookie$/, 'localStorage'],
  [/\.animate$/, 'requestAnimationFrame'],
  [/\.createEvent$/, 'new Event'],
  [/\.write(ln)?$/, 'document.body.append'],
];

/** Stops the run. @param {string} name */
const refuseByName = (name) => refuse(name, ALTERNATIVES.find(([pattern]) => pattern.test(name))?.[1]);

/**
 * A value that passes a feature test, and stops the run when it is used.
 * @param {string} name
 * @param {boolean} isFunction
 */
function standIn(name, isFunction) {
  const use = () => refuseByName(name);
  /** @param {object} target @param {string | symbol} key */
  const get = (target, key) => {
    const isHarmless = typeof key === 'symbol' || key === 'then' || key in target;
    return isHarmless ? Reflect.get(target, key) : refuseByName(`${name}.${key}`);
  };
  const target = isFunction ? Object.defineProperty(function () {}, 'name', { value: name }) : {};
  return new Proxy(target, { get, set: use, apply: use, construct: use });
}

/**
 * Has each member that the interface has in Chromium, and lacks here, stop the run.
 * @param {Function} Interface
 * @param {string} [owner] What a program would call an instance.
 */
function refuseTheRest({ name, prototype }, owner = name) {
  for (const key of require('browser/generated/members')[name]?.match(/\w+/g) ?? []) {
    const use = () => refuseByName(`${owner}.${key}`);
    if (!(key in prototype)) Object.defineProperty(prototype, key, { get: use, set: use, configurable: true });
  }
}

/** @param {string} method Such as 'Node.appendChild'. @param {string} fault */
function describeFault(method, fault) {
  const [owner, name] = method.split('.');
  return name ? `Failed to execute '${name}' on '${owner}': ${fault}` : `Failed to construct '${owner}': ${fault}`;
}

/**
 * @param {string} method Such as 'Node.appendChild', or only an interface for its constructor.
 * @param {string} fault
 * @param {string} [name] That of a DOMException. Without it the error is a TypeError.
 * @returns {never}
 */
function fail(method, fault, name) {
  const message = describeFault(method, fault);
  throw name ? new (require('web/dom-exception').DOMException)(message, name) : new TypeError(message);
}

/** @param {string} method @param {number} count @param {number} needed */
function requireCount(method, count, needed) {
  if (count < needed) fail(method, `${needed} argument${needed > 1 ? 's' : ''} required, but only ${count} present.`);
}

module.exports = { fail, refuseByName, refuseTheRest, requireCount, standIn };
