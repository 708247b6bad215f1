// How a Timeout and an Immediate print. Their state is native, so this builds the object that Node would show.

class Timeout {}
class Immediate {}
class TimersList {}

/**
 * @param {{ hasRef(): boolean }} handle
 * @param {Record<string, unknown>} fields
 * @param {object} options Those of `util.inspect`.
 */
function inspectTimer(handle, fields, options) {
  const refed = { [Symbol('refed')]: handle.hasRef() };
  if (!('_idleTimeout' in fields)) {
    return Object.assign(new Immediate(), { _idleNext: null, _idlePrev: null }, fields, refed);
  }
  const list = fields._destroyed ? null : Object.assign(new TimersList(), { msecs: fields._idleTimeout });
  const links = { _idleTimeout: fields._idleTimeout, _idlePrev: list, _idleNext: list };
  return require('internal/inspect').inspect(Object.assign(new Timeout(), links, fields, refed), {
    ...options,
    depth: 0,
  });
}

module.exports = { inspectTimer };
