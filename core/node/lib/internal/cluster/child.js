// `cluster` in a process that the primary has forked.

const { process } = binding('process');
const { Line, Worker, createCluster } = require('internal/cluster/member');
const { role } = require('internal/cluster/role');

const cluster = createCluster(true);

// The primary's members are absent here, as opposed to not simulated.
for (const name of 'workers settings SCHED_NONE SCHED_RR schedulingPolicy setupPrimary setupMaster fork disconnect'.split(
  ' ',
)) {
  Object.defineProperty(cluster, name, { value: undefined, writable: true, configurable: true });
}

/** The servers whose ports the primary holds. @type {Map<string, any>} */
const servers = new Map();
/** How often each address has been asked for, since every call of `listen(0)` gets a port of its own. */
const requests = new Map();
/** @type {InstanceType<typeof Line>} */
let line;

/** What a server has in place of a socket. It keeps the worker alive, as a socket would. */
class BorrowedPort {
  #key;
  #onClose;
  /** @type {unknown} */
  #timer;

  /** @param {string} key @param {object} local @param {() => void} onClose */
  constructor(key, local, onClose) {
    this.#key = key;
    this.#onClose = onClose;
    this.local = local;
    this.setReferenced(true);
  }

  /** @param {boolean} isReferenced */
  setReferenced(isReferenced) {
    const { clearInterval, setInterval } = binding('timers');
    const keepListening = () => {};
    clearInterval(this.#timer);
    this.#timer = isReferenced ? setInterval(keepListening, 2 ** 31 - 1) : undefined;
  }

  close() {
    this.setReferenced(false);
    this.#onClose();
    servers.delete(this.#key);
    line.tell('close', { key: this.#key });
  }
}

/** @param {any} server @param {string} address @param {number} [port] */
function listenThroughPrimary(server, address, port) {
  const { beginListening } = require('internal/net/server');
  const place = `${address}:${port}`;
  requests.set(place, (requests.get(place) ?? 0) + 1);
  const key = `${place}:${requests.get(place)}`;
  const isAnyAddress = address === '::';
  const shown = isAnyAddress ? null : address;

  line.ask('listen', { key, address, port }, ({ code, local }) => {
    const forget = () => requests.set(place, requests.get(place) - 1);
    if (code) {
      forget();
      server.emit('error', require('internal/net/errors').socketError('bind', code, `${shown}`, port));
      return;
    }
    servers.set(key, server);
    beginListening(server, { handle: new BorrowedPort(key, local, forget) });
    server.once('listening', () => {
      cluster.worker.state = 'listening';
      const addressType = port === undefined ? -1 : address.includes(':') && !isAnyAddress ? 6 : 4;
      line.tell('listening', { addressType, address: shown, port: local.port ?? -1 });
    });
  });
}

/** @param {any} message @param {number} socket */
function takeConnection(message, socket) {
  const server = servers.get(message.key);
  const isAccepted = server !== undefined && !(server.maxConnections && server._connections >= server.maxConnections);
  line.reply(message, { isAccepted });
  if (isAccepted) require('internal/net/server').accept(server, socket);
}

/** Closes the servers, and once their connections have ended, goes on. @param {() => void} callback */
function closeServers(callback) {
  cluster.worker.exitedAfterDisconnect = true;
  let open = servers.size + 1;
  const onClosed = () => --open === 0 && callback();
  for (const server of [...servers.values()]) server.close(onClosed);
  onClosed();
}

const leave = () => line.ask('leaving', {}, () => process.disconnect());

Object.assign(Worker.prototype, {
  /** @this {any} */
  disconnect() {
    if (this.state === 'disconnecting' || this.state === 'destroying') return this;
    this.state = 'disconnecting';
    closeServers(leave);
    return this;
  },

  /** @this {any} */
  destroy() {
    if (this.state === 'destroying') return;
    this.exitedAfterDisconnect = true;
    if (!this.isConnected()) process.exit(0);
    this.state = 'destroying';
    leave();
    process.once('disconnect', () => process.exit(0));
  },
});

/** Runs before the worker's script. */
function join() {
  const worker = new Worker({ id: Number(process.env.NODE_UNIQUE_ID), process, state: 'online' });
  delete process.env.NODE_UNIQUE_ID;
  cluster.worker = worker;
  role.listenThroughPrimary = listenThroughPrimary;
  // A worker that loses its primary unasked does not carry on alone.
  process.once('disconnect', () => {
    worker.emit('disconnect');
    if (!worker.exitedAfterDisconnect) process.exit(0);
  });
  line = new Line(process, { connection: takeConnection, disconnect: () => closeServers(() => process.disconnect()) });
  line.tell('online');
}

module.exports = { cluster, join };
