// What a page finds around it: its address, its browser, its storage and `alert`.

const { refuseTheRest } = require('browser/failures');
const { defineInterface } = require('web/interface');

const { address } = binding('page');
const [origin, protocol, host] = /^(\w+:)\/\/([^/]+)/.exec(address);
const navigate = () => binding('host').refuse('navigating with location');

const parts = { href: address, origin, protocol, host, hostname: host, port: '', pathname: '/', search: '', hash: '' };
const location = new Proxy(
  { ...parts, assign: navigate, replace: navigate, reload: navigate, toString: () => address },
  { set: navigate },
);

class Navigator {}
Object.assign(Navigator.prototype, {
  userAgent: 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36',
  platform: 'Linux x86_64',
  language: 'en-US',
  languages: ['en-US'],
  hardwareConcurrency: 4,
  onLine: true,
});
defineInterface(Navigator);
refuseTheRest(Navigator, 'navigator');

/** Items are its own properties. Every run starts with none. https://html.spec.whatwg.org/multipage/webstorage.html */
class Storage {
  get length() {
    return Object.keys(this).length;
  }

  /** @param {number} index */
  key(index) {
    return Object.keys(this)[index] ?? null;
  }

  /** @param {string} key */
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  /** @param {string} key @param {unknown} value */
  setItem(key, value) {
    this[key] = value;
  }

  /** @param {string} key */
  removeItem(key) {
    delete this[key];
  }

  clear() {
    for (const key of Object.keys(this)) delete this[key];
  }
}
defineInterface(Storage);

const createStorage = () =>
  new Proxy(new Storage(), { set: (items, key, value) => Reflect.set(items, key, `${value}`) });

/** Many tutorials print with it. The dialog is a line of output, and is dismissed at once. @param {unknown[]} values */
function alert(...values) {
  binding('console').write(1, `[alert] ${values.length > 0 ? values[0] : ''}\n`);
}

module.exports = {
  alert,
  localStorage: createStorage(),
  location,
  navigator: new Navigator(),
  sessionStorage: createStorage(),
};
