// `readable.pipe`: data goes to the destination, and its backpressure pauses the source.

const { nextTick } = binding('process');
const rules = binding('profile').streams;
const { failStream } = require('internal/streams/lifecycle');
const { ListenerGroup } = require('internal/streams/listener-group');

/**
 * @param {any} source
 * @param {any} destination
 * @param {{ end?: boolean }} [options]
 */
function pipe(source, destination, options) {
  const state = source._readableState;
  const group = new ListenerGroup();
  const unpipe = () => source.unpipe(destination);
  let isConnected = true;
  let hearsDrain = false;

  function onDrain() {
    state.awaitDrainWriters.delete(destination);
    if (state.awaitDrainWriters.size === 0 && source.listenerCount('data') > 0) source.resume();
  }

  function waitForDrain() {
    // The write that asked for this may have unpiped.
    if (isConnected) {
      if (state.pipes.length === 1 && state.pipes[0] === destination) {
        state.multiAwaitDrain = false;
        state.awaitDrainWriters.clear();
      }
      if (state.pipes.includes(destination)) state.awaitDrainWriters.add(destination);
      source.pause();
    }
    if (!hearsDrain) group.add(destination, 'drain', onDrain);
    hearsDrain = true;
  }

  /**
   * @param {unknown} from
   * @param {{ hasUnpiped: boolean }} [claim] Shared, so that of two like pipes only one ends.
   */
  function onUnpipe(from, claim) {
    if (from !== source || claim?.hasUnpiped !== false) return;
    claim.hasUnpiped = true;
    isConnected = false;
    group.removeAll();
    const mayHaveWaited = state.multiAwaitDrain || state.awaitDrainWriters.size > 0;
    const wasHoldingBack = mayHaveWaited && (destination._writableState?.needDrain ?? true);
    if (hearsDrain && wasHoldingBack) onDrain();
  }

  /**
   * This listener must not make an error count as handled.
   * @param {unknown} error
   */
  function onError(error) {
    unpipe();
    destination.removeListener('error', onError);
    if (destination.listenerCount('error') > 0) return;
    const side = destination._writableState ?? destination._readableState;
    if (side && !side.errorEmitted) failStream(destination, error);
    else destination.emit('error', error);
  }

  state.multiAwaitDrain ||= state.pipes.length === 1;
  state.pipes.push(destination);
  const endDestination = () => destination.end();
  const onEnd = options?.end !== false && !destination._isStdio ? endDestination : unpipe;
  if (state.endEmitted) nextTick(onEnd);
  else group.add(source, 'end', onEnd, 'once');
  group.add(destination, 'unpipe', onUnpipe);
  group.add(source, 'data', (/** @type {unknown} */ chunk) => {
    try {
      if (destination.write(chunk) === false) waitForDrain();
    } catch (error) {
      if (!rules.pipeCatchesWrites) throw error;
      destination.destroy(error);
    }
  });
  group.add(destination, 'error', onError, 'prependListener');
  group.add(destination, 'close', unpipe, 'once');
  group.add(destination, 'finish', unpipe, 'once');

  destination.emit('pipe', source);
  const isFull = destination.writableNeedDrain === true;
  if (isFull && (state.flowing || !rules.pipeWaitsOnlyIfFlowing)) waitForDrain();
  else if (!isFull && !state.flowing) source.resume();
  return destination;
}

/**
 * Disconnects `destination`, or every one.
 * @param {any} source
 * @param {any} [destination]
 */
function unpipe(source, destination) {
  const { pipes } = source._readableState;
  const index = destination ? pipes.indexOf(destination) : 0;
  if (index < 0 || pipes.length === 0) return;
  const removed = pipes.splice(index, destination ? 1 : pipes.length);
  if (pipes.length === 0) source.pause();
  for (const each of removed) each.emit('unpipe', source, { hasUnpiped: false });
}

module.exports = { pipe, unpipe };
