// A port on which the primary listens for its workers, to hand each connection to the next of them in turn.

const native = binding('handles');
const { release } = binding('threads');

/** @typedef {InstanceType<typeof import('./member.js').Line>} Line */

class SharedPort {
  #key;
  #handle;
  /** @type {Set<Line>} */
  #members = new Set();
  /** The members that are not being handed a connection, the longest idle first. @type {Set<Line>} */
  #idle = new Set();
  /** @type {number[]} */
  #connections = [];

  /** @param {string} key @param {number} socket A listening socket. */
  constructor(key, socket) {
    const [host, port] = native.describe(socket);
    this.#key = key;
    this.#handle = new (require('internal/net/handle').Handle)().attach(
      socket,
      'cluster',
      port > 0 ? `port ${port}` : host,
    );
    this.#handle.on.connection = (/** @type {number} */ connection) => this.#distribute(connection);
    this.#handle.setReading(true);
  }

  get address() {
    return this.#handle.local;
  }

  /** @param {Line} line */
  add(line) {
    this.#members.add(line);
    this.#serve(line);
  }

  /** Gives whether that was the last member, so that the port has closed. @param {Line} line */
  remove(line) {
    this.#idle.delete(line);
    if (!this.#members.delete(line) || this.#members.size > 0) return false;
    for (const connection of this.#connections.splice(0)) release(connection);
    this.#handle.close();
    return true;
  }

  /** @param {number} connection */
  #distribute(connection) {
    if (this.#members.size === 0) return release(connection);
    this.#connections.push(connection);
    const [next] = this.#idle;
    return this.#idle.delete(next) && this.#serve(next);
  }

  /** A worker that has stopped listening sends the connection back. @param {Line} line */
  #serve(line) {
    if (!this.#members.has(line)) return;
    if (this.#connections.length === 0) {
      this.#idle.add(line);
      return;
    }
    const connection = this.#connections.shift();
    /** @param {{ isAccepted: boolean }} reply */
    const onReply = ({ isAccepted }) => {
      if (!isAccepted) this.#distribute(connection);
      this.#serve(line);
    };
    if (!line.ask('connection', { key: this.#key }, onReply, connection)) this.#distribute(connection);
  }
}

module.exports = { SharedPort };
