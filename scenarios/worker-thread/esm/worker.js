import { parentPort } from 'node:worker_threads';

parentPort.postMessage(process.pid);

const until = Date.now() + 200;
while (Date.now() < until);

parentPort.postMessage('work done');
