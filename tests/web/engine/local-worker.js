import { setImmediate as nextTurn } from 'node:timers/promises';
import { Engine } from '../../../web/engine/index.ts';
import { Server } from '../../../web/engine/server.ts';
import { simulator } from './programs.js';

/** The worker's server on this thread, behind the interface of a worker. */
class LocalWorker extends EventTarget {
  constructor(load) {
    super();
    this.server = new Server(load, (data) => this.dispatchEvent(new MessageEvent('message', { data })), nextTurn);
  }

  postMessage(request) {
    void nextTurn().then(() => this.server.receive(structuredClone(request)));
  }

  terminate() {}
}

export function connect(load = async () => simulator) {
  const workers = [];
  const createWorker = () => workers[workers.push(new LocalWorker(load)) - 1];
  return { engine: new Engine({ createWorker }), workers };
}
