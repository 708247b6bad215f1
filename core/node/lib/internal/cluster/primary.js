// `cluster` in the process that forks the others.

const { nextTick, process } = binding('process');
const rules = binding('profile').threads;
const { fork } = require('child_process');
const { Line, Worker, createCluster } = require('internal/cluster/member');

const SCHED_NONE = 1;
const SCHED_RR = 2;

const cluster = createCluster(false);

/** @type {WeakMap<object, InstanceType<typeof Line>>} */
const lines = new WeakMap();
/** @type {Map<string, InstanceType<typeof import('./shared-port.js').SharedPort>>} */
const sharedPorts = new Map();
/** The callbacks of `cluster.disconnect`. @type {Function[]} */
const awaitingDisconnect = [];
let lastId = 0;

/** Emits on a worker and then on the module. @param {any} worker @param {string} type @param {unknown[]} args */
function announce(worker, type, ...args) {
  worker.emit(type, ...args);
  cluster.emit(type, worker, ...args);
}

function reportDisconnected() {
  for (const callback of awaitingDisconnect.splice(0)) callback();
}

/** @param {any} worker */
function forget(worker) {
  delete cluster.workers[worker.id];
  if (Object.keys(cluster.workers).length === 0) reportDisconnected();
}

/** @param {any} worker @param {Iterable<string>} [keys] */
function leavePorts(worker, keys = sharedPorts.keys()) {
  for (const key of [...keys]) if (sharedPorts.get(key)?.remove(lines.get(worker))) sharedPorts.delete(key);
}

/** A worker's server wants to listen. @param {any} worker @param {any} message */
function sharePort(worker, message) {
  if (worker.exitedAfterDisconnect) return;
  if (cluster.schedulingPolicy !== SCHED_RR) binding('host').refuse('cluster.SCHED_NONE', 'cluster.SCHED_RR');
  const { key, address, port } = message;
  const line = lines.get(worker);
  if (!sharedPorts.has(key)) {
    const opened = binding('handles').listen(address, port);
    if (typeof opened === 'string') return line.reply(message, { code: opened });
    sharedPorts.set(key, new (require('internal/cluster/shared-port').SharedPort)(key, opened));
  }
  line.reply(message, { local: sharedPorts.get(key).address });
  sharedPorts.get(key).add(line);
}

/** @param {any} worker */
function follow(worker) {
  /** @param {string} state @param {string} type @param {unknown[]} args */
  const enter = (state, type, ...args) => {
    worker.state = state;
    announce(worker, type, ...args);
  };
  worker.on('message', (/** @type {unknown[]} */ ...args) => cluster.emit('message', worker, ...args));
  worker.process.once('exit', (/** @type {unknown[]} */ ...status) => {
    if (!worker.isConnected()) {
      leavePorts(worker);
      forget(worker);
    }
    worker.exitedAfterDisconnect ??= false;
    enter('dead', 'exit', ...status);
  });
  worker.process.once('disconnect', () => {
    leavePorts(worker);
    if (worker.isDead()) forget(worker);
    worker.exitedAfterDisconnect ??= false;
    enter('disconnected', 'disconnect');
  });
  const line = new Line(worker.process, {
    online: () => enter('online', 'online'),
    listen: (message) => sharePort(worker, message),
    listening: ({ addressType, address, port }) =>
      enter('listening', 'listening', { addressType, address, port, fd: undefined }),
    close: ({ key }) => leavePorts(worker, [key]),
    leaving(message) {
      worker.exitedAfterDisconnect = true;
      line.reply(message);
    },
  });
  lines.set(worker, line);
}

/** @param {object} [options] */
function setupPrimary(options) {
  const defaults = { args: process.argv.slice(2), exec: process.argv[1], execArgv: process.execArgv, silent: false };
  const settings = (cluster.settings = { ...defaults, ...cluster.settings, ...options });
  const emitSetup = () => cluster.emit('setup', settings);
  nextTick(emitSetup);
}

Object.assign(cluster, {
  workers: {},
  settings: {},
  SCHED_NONE,
  SCHED_RR,
  schedulingPolicy: process.env.NODE_CLUSTER_SCHED_POLICY === 'none' ? SCHED_NONE : SCHED_RR,
  setupPrimary: rules.saysPrimary ? setupPrimary : undefined,
  setupMaster: setupPrimary,

  /** @param {object} [variables] */
  fork(variables) {
    setupPrimary();
    const id = ++lastId;
    const { exec, args, cwd, execArgv, serialization, silent, stdio } = cluster.settings;
    const env = { ...process.env, ...variables, NODE_UNIQUE_ID: id };
    const worker = new Worker({ id, process: fork(exec, args, { cwd, env, execArgv, serialization, silent, stdio }) });
    follow(worker);
    const emitFork = () => cluster.emit('fork', worker);
    nextTick(emitFork);
    return (cluster.workers[id] = worker);
  },

  /** @param {Function} [callback] */
  disconnect(callback) {
    const workers = Object.values(cluster.workers);
    if (workers.length === 0) nextTick(reportDisconnected);
    for (const worker of workers) if (worker.isConnected()) worker.disconnect();
    if (typeof callback === 'function') awaitingDisconnect.push(callback);
  },
});

Object.assign(Worker.prototype, {
  /** @this {any} */
  disconnect() {
    this.exitedAfterDisconnect = true;
    lines.get(this).tell('disconnect');
    leavePorts(this);
    forget(this);
    return this;
  },

  /** @this {any} @param {string} [signal] */
  destroy(signal) {
    const kill = () => this.process.kill(signal || 'SIGTERM');
    if (rules.disconnectsBeforeKill && this.isConnected()) this.once('disconnect', kill).disconnect();
    else kill();
  },
});

module.exports = { cluster };
