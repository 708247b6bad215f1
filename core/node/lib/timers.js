// https://nodejs.org/docs/latest-v22.x/api/timers.html

const { setTimeout, clearTimeout, setImmediate, clearImmediate, setInterval, clearInterval } = binding('timers');

module.exports = {
  setTimeout,
  clearTimeout,
  setImmediate,
  clearImmediate,
  setInterval,
  clearInterval,
  get promises() {
    return require('timers/promises');
  },
};
