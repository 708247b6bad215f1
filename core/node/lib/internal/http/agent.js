// https://nodejs.org/docs/latest-v22.x/api/http.html#class-httpagent
// `sockets`, `freeSockets` and `requests` hold a list for each name that has any.

const { keepsAliveByDefault } = binding('profile');
const EventEmitter = require('events');
const { legacyClass } = require('internal/legacy-class');
const { connect } = require('internal/net/socket');
const { bindContext } = require('internal/runtime');
const { ListenerGroup } = require('internal/streams/listener-group');
const { validateOneOf } = require('internal/validators');

/** For a request that waits for a socket: its options, and how to give it one. */
const WAITING = Symbol('waiting');

/** How much sooner than the server a client gives up an idle socket, in milliseconds. */
const KEEP_ALIVE_MARGIN = 1000;

/** @param {Record<string, any[]>} lists @param {string} name @param {unknown} item */
const addTo = (lists, name, item) => (lists[name] ??= []).push(item);

/** @param {Record<string, any[]>} lists @param {string} name @param {unknown} item */
function removeFrom(lists, name, item) {
  if (lists[name]?.includes(item)) lists[name].splice(lists[name].indexOf(item), 1);
  if (lists[name]?.length === 0) delete lists[name];
}

/** @param {any} agent @param {string} name */
const socketCount = (agent, name) => (agent.sockets[name]?.length ?? 0) + (agent.freeSockets[name]?.length ?? 0);

/**
 * Calls a `createConnection`, which may return its socket or call back with it.
 * @param {Function} create
 * @param {object} options
 * @param {(socket: any, error?: unknown) => void} callback
 */
function connectWith(create, options, callback) {
  let isDone = false;
  /** @param {unknown} error @param {unknown} [socket] */
  function onCreated(error, socket) {
    if (!isDone) callback(socket, error);
    isDone = true;
  }
  const socket = create(options, onCreated);
  if (socket) onCreated(null, socket);
}

/**
 * @this {any}
 * @param {any} [given]
 * @returns {any}
 */
function Agent(given) {
  if (!(this instanceof Agent)) return Reflect.construct(Agent, [given]);
  /** @type {any} */
  const agent = this;
  const options = { __proto__: null, noDelay: true, ...given };
  EventEmitter.call(agent);
  Object.assign(agent, {
    defaultPort: 80,
    protocol: 'http:',
    options,
    requests: Object.create(null),
    sockets: Object.create(null),
    freeSockets: Object.create(null),
    keepAliveMsecs: options.keepAliveMsecs || 1000,
    keepAlive: options.keepAlive || false,
    maxSockets: options.maxSockets || Agent.defaultMaxSockets,
    maxFreeSockets: options.maxFreeSockets || 256,
    scheduling: options.scheduling || 'lifo',
    maxTotalSockets: options.maxTotalSockets ?? Infinity,
    totalSocketCount: 0,
  });
  validateOneOf(agent.scheduling, 'scheduling', ['fifo', 'lifo']);
  agent.on('free', (/** @type {unknown} */ socket, /** @type {unknown} */ target) => reassign(agent, socket, target));
}
Agent.defaultMaxSockets = Infinity;

/** @param {any} agent @param {any} request @param {any} socket */
function give(agent, request, socket) {
  request.onSocket(socket);
  if (request.timeout !== undefined && request.timeout !== (agent.options.timeout || 0))
    socket.setTimeout(request.timeout);
}

/** @this {any} */
function dropIdleSocket() {
  this.destroy().emit('agentRemove');
}

/**
 * A socket has become free: it goes to a waiting request, or is kept, or is closed.
 * @param {any} agent
 * @param {any} socket
 * @param {any} options
 */
function reassign(agent, socket, options) {
  const name = agent.getName(options);
  const next = socket.writable && agent.requests[name]?.[0];
  if (next) {
    removeFrom(agent.requests, name, next);
    next[WAITING].give(socket);
    return;
  }
  const isWanted = socket.writable && agent.keepAlive && socket._httpMessage?.shouldKeepAlive;
  const hasRoom =
    agent.totalSocketCount <= agent.maxTotalSockets &&
    socketCount(agent, name) <= agent.maxSockets &&
    (agent.freeSockets[name]?.length ?? 0) < agent.maxFreeSockets;
  if (!isWanted || !hasRoom || !agent.keepSocketAlive(socket)) {
    socket.destroy();
    return;
  }
  socket._httpMessage = null;
  agent.removeSocket(socket, options);
  addTo(agent.freeSockets, name, socket.once('error', dropIdleSocket));
}

/** @param {any} agent @param {any} socket @param {any} options */
function track(agent, socket, options) {
  const name = agent.getName(options);
  const listeners = new ListenerGroup();
  function forget() {
    listeners.removeAll();
    agent.totalSocketCount--;
    agent.removeSocket(socket, options);
  }
  addTo(agent.sockets, name, socket);
  agent.totalSocketCount++;
  listeners.add(socket, 'free', () => agent.emit('free', socket, options));
  listeners.add(socket, 'close', forget);
  listeners.add(socket, 'timeout', () => agent.freeSockets[name]?.includes(socket) && socket.destroy());
  listeners.add(socket, 'agentRemove', forget);
}

const Class = legacyClass(Agent, EventEmitter, {
  createConnection: connect,

  /** @param {any} [options] */
  getName({ host, port, localAddress, family, socketPath } = {}) {
    const extras = [(family === 4 || family === 6) && family, socketPath].filter(Boolean);
    return [host || 'localhost', port || '', localAddress || '', ...extras].join(':');
  },

  /** @param {any} request @param {any} target */
  addRequest(request, target) {
    const options = { ...target, ...this.options };
    const name = this.getName(options);
    const usable = this.freeSockets[name]?.filter((/** @type {any} */ socket) => !socket.destroyed) ?? [];
    const free = usable.at(this.scheduling === 'fifo' ? 0 : -1);
    if (free) {
      removeFrom(this.freeSockets, name, free);
      this.reuseSocket(free, request);
      give(this, request, free);
      addTo(this.sockets, name, free);
    } else if ((this.sockets[name]?.length ?? 0) < this.maxSockets && this.totalSocketCount < this.maxTotalSockets) {
      this.createSocket(request, options, (/** @type {unknown} */ error, /** @type {unknown} */ socket) =>
        error ? request.onSocket(socket, error) : give(this, request, socket),
      );
    } else {
      request[WAITING] = { options, give: bindContext((/** @type {unknown} */ socket) => give(this, request, socket)) };
      addTo(this.requests, name, request);
    }
  },

  /** @param {unknown} _request @param {any} options @param {Function} callback */
  createSocket(_request, options, callback) {
    connectWith(this.createConnection.bind(this), options, (socket, error) => {
      if (!error) track(this, socket, options);
      callback(error, socket);
    });
  },

  /** Its place goes to a waiting request. @param {any} socket @param {any} options */
  removeSocket(socket, options) {
    const name = this.getName(options);
    removeFrom(this.sockets, name, socket);
    if (!socket.writable) removeFrom(this.freeSockets, name, socket);
    const [other] = Object.keys(this.requests);
    const request = (this.requests[name] ?? (this.sockets[other] ? undefined : this.requests[other]))?.[0];
    if (!request) return;
    this.createSocket(request, request[WAITING].options, (/** @type {unknown} */ error, /** @type {any} */ made) =>
      error ? request.onSocket(made, error) : made.emit('free'),
    );
  },

  /** @param {any} socket */
  keepSocketAlive(socket) {
    const [, seconds] = /^timeout=(\d+)/.exec(socket._httpMessage?.res?.headers['keep-alive']) ?? [];
    const allowed = seconds === undefined ? Infinity : Number(seconds) * 1000 - KEEP_ALIVE_MARGIN;
    const timeout = Math.min(this.options.timeout || 0, Math.max(allowed, 0));
    socket.unref();
    if (socket.timeout !== timeout) socket.setTimeout(timeout);
    return allowed > 0;
  },

  /** @param {any} socket @param {any} request */
  reuseSocket(socket, request) {
    request.reusedSocket = true;
    socket.off('error', dropIdleSocket).ref();
  },

  destroy() {
    for (const socket of [this.freeSockets, this.sockets].flatMap(Object.values).flat()) socket.destroy();
  },
});

const GLOBAL_AGENT_OPTIONS = keepsAliveByDefault ? { keepAlive: true, scheduling: 'lifo', timeout: 5000 } : {};

module.exports = { Agent: Class, GLOBAL_AGENT_OPTIONS, connectWith };
