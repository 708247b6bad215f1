// https://nodejs.org/docs/latest-v22.x/api/worker_threads.html

if (!binding('profile').threads.hasWorkers)
  throw Object.assign(new Error("Cannot find module 'worker_threads'"), { code: 'MODULE_NOT_FOUND' });

const { identity } = require('internal/worker/identity');
const { SHARE_ENV, Worker } = require('internal/worker/worker');
const { uncloneables } = require('web/structured-clone');
const ports = require('web/worker-ports');

/** @param {any} value */
const isObject = (value) => Object(value) === value;

module.exports = {
  isInternalThread: false,
  isMainThread: identity.threadId === 0,
  MessagePort: ports.MessagePort,
  MessageChannel: ports.MessageChannel,
  /** @param {any} value */
  markAsUncloneable(value) {
    if (isObject(value)) uncloneables.set(value, 'Cannot clone object of unsupported type.');
  },
  /** @param {any} value */
  markAsUntransferable(value) {
    if (isObject(value)) ports.untransferables.add(value);
  },
  /** @param {any} value */
  isMarkedAsUntransferable: (value) => ports.untransferables.has(value),
  receiveMessageOnPort: ports.receiveMessageOnPort,
  resourceLimits: identity.resourceLimits,
  threadId: identity.threadId,
  threadName: identity.threadName,
  SHARE_ENV,
  Worker,
  parentPort: identity.parentPort,
  workerData: identity.workerData,
  BroadcastChannel: ports.BroadcastChannel,
  /** @param {unknown} key @param {unknown} value */
  setEnvironmentData(key, value) {
    if (value === undefined) identity.environmentData.delete(key);
    else identity.environmentData.set(key, value);
  },
  /** @param {unknown} key */
  getEnvironmentData: (key) => identity.environmentData.get(key),
};
