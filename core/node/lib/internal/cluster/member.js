// What the primary and its workers have in common: the class `cluster.Worker`, and their way of talking.

const rules = binding('profile').threads;
const EventEmitter = require('events');

const COMMAND = 'NODE_CLUSTER';

class Worker extends EventEmitter {
  /** @type {boolean | undefined} */
  exitedAfterDisconnect;

  /** @param {{ id?: number, state?: string, process?: any }} [options] `process` is the child, or `process` itself. */
  constructor({ id = 0, state = 'none', process } = {}) {
    super();
    this.state = state;
    this.id = id;
    this.process = process;
    for (const type of ['error', 'message']) {
      process?.on(type, (/** @type {unknown[]} */ ...args) => this.emit(type, ...args));
    }
  }

  /** Each side has its own. @param {unknown} [_signal] */
  destroy(_signal) {}

  /** @param {unknown} [signal] */
  kill(signal) {
    this.destroy(signal);
  }

  /** @param {unknown[]} args */
  send(...args) {
    return this.process.send(...args);
  }

  isDead() {
    return (this.process.exitCode ?? this.process.signalCode ?? null) !== null;
  }

  isConnected() {
    return this.process.connected;
  }
}

/** The cluster's own messages on one IPC channel. */
class Line {
  #process;
  /** Who waits for the answer to each question. @type {Map<number, Function>} */
  #waiting = new Map();
  #questions = 0;

  /** @param {any} process @param {Record<string, (message: any, socket?: number) => void>} actions By `act`. */
  constructor(process, actions) {
    this.#process = process;
    process.on('internalMessage', (/** @type {any} */ message, /** @type {number} */ socket) => {
      if (message.cmd !== COMMAND) return;
      const action = message.act === 'reply' ? this.#waiting.get(message.to) : actions[message.act];
      this.#waiting.delete(message.to);
      action?.(message, socket);
    });
  }

  /** Gives whether the channel is open. @param {string} act @param {object} [fields] @param {number} [socket] */
  tell(act, fields, socket) {
    return this.#process.connected && this.#process.send({ cmd: COMMAND, act, ...fields }, socket);
  }

  /** @param {string} act @param {object} fields @param {(reply: any) => void} onReply @param {number} [socket] */
  ask(act, fields, onReply, socket) {
    this.#waiting.set(++this.#questions, onReply);
    return this.tell(act, { ...fields, question: this.#questions }, socket);
  }

  /** @param {{ question: number }} message @param {object} [fields] @param {number} [socket] */
  reply({ question }, fields, socket) {
    this.tell('reply', { ...fields, to: question }, socket);
  }
}

/** The module's object, with the members of both sides. @param {boolean} isWorker @returns {any} */
function createCluster(isWorker) {
  const isPrimary = rules.saysPrimary ? !isWorker : undefined;
  return Object.assign(new EventEmitter(), { isWorker, isMaster: !isWorker, isPrimary, Worker });
}

module.exports = { Line, Worker, createCluster };
