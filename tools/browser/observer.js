// Runs in the page before the program, and says when nothing is left to run.
// The wrappers only count, so the program's callbacks keep their order.

/** Gives the window an `observed()`, which logs `marker` and the page's address once the page is at rest. */
export function observe(/** @type {any} */ window, /** @type {string} */ marker) {
  const { setTimeout, fetch, console, XMLHttpRequest, Promise, Request } = window;
  const { debug } = console;
  const waiting = new Set();
  let activity = 0;
  // A tab keeps its name from one page to the next.
  window.name = '';

  for (const [start, cancel, kind] of [
    ['setTimeout', 'clearTimeout', 'timer'],
    ['setInterval', 'clearInterval', 'timer'],
    ['requestAnimationFrame', 'cancelAnimationFrame', 'frame'],
    ['requestIdleCallback', 'cancelIdleCallback', 'idle'],
  ]) {
    const [realStart, realCancel] = [window[start], window[cancel]];
    window[start] = function (/** @type {any} */ callback, /** @type {unknown[]} */ ...rest) {
      if (typeof callback !== 'function') return realStart(callback, ...rest);
      const counted = (/** @type {unknown[]} */ ...values) => {
        if (start !== 'setInterval') waiting.delete(kind + id);
        activity++;
        callback.apply(kind === 'timer' ? window : undefined, values);
      };
      const id = realStart.call(this, counted, ...rest);
      waiting.add(kind + id);
      return id;
    };
    window[cancel] = (/** @type {unknown} */ id) => {
      waiting.delete(kind + id);
      realCancel(id);
    };
  }

  // Every request stays with the test's own server, which plays the outside world.
  const redirect = (/** @type {unknown} */ url) =>
    /^(https?:|\/)/.test(`${url}`) ? `outside?${encodeURIComponent(`${url}`)}` : url;
  /** @param {Promise<unknown>} promise */
  const awaited = (promise) => {
    const settled = () => {
      waiting.delete(promise);
      activity++;
    };
    waiting.add(promise);
    promise.then(settled, settled);
    return promise;
  };
  // Waiting for a promise handles its rejection, so a request that can be aborted is left alone.
  window.fetch = (/** @type {any} */ url, /** @type {any} */ options) => {
    const promise = fetch(url instanceof Request ? new Request(redirect(url.url), url) : redirect(url), options);
    return options?.signal ? promise : awaited(promise);
  };
  const { text } = window.Response.prototype;
  window.Response.prototype.text = function () {
    return awaited(text.call(this));
  };
  const { open } = XMLHttpRequest.prototype;
  XMLHttpRequest.prototype.open = function (/** @type {unknown} */ method, /** @type {unknown[]} */ ...rest) {
    open.call(this, method, redirect(rest[0]), ...rest.slice(1));
  };

  // A message or a rejection is noticed by what its listener logs or posts.
  for (const [holder, name] of [
    [console, 'log'],
    [window.MessagePort.prototype, 'postMessage'],
  ]) {
    const real = holder[name];
    holder[name] = function (/** @type {unknown[]} */ ...values) {
      activity++;
      real.apply(this, values);
    };
  }

  Object.defineProperty(window, 'observed', {
    async value(/** @type {number} */ quiet) {
      for (let calm = 0; calm < 2;) {
        const before = activity;
        await new Promise((/** @type {() => void} */ resolve) => setTimeout(resolve, quiet));
        calm = before === activity && waiting.size === 0 ? calm + 1 : 0;
      }
      debug(marker, window.location.href);
    },
  });
}
