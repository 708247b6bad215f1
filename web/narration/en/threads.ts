/** Workers, ports, shared memory, child processes and clusters. */

import type { Catalogue } from '../catalogue.ts';

const onlyThisThread = 'Only this thread ends. Its parent hears of it through `exit`.';
const ownMemory = 'The other processes share no memory with it, and go on.';

export const threads: Catalogue = {
  'poll.sleeps': [
    'The loop has nothing to run, and sleeps in poll.',
    'Each thread has a loop of its own, so the others go on. A message, a timer or I/O will wake this one.',
  ],
  'poll.wakes': ['The loop wakes for its next timer, after {ms} ms.', 'Nothing reached it from outside meanwhile.'],
  'start.poll~worker': [
    '`{callback}` runs in the poll phase of worker `{thread}`.',
    'An I/O callback runs on the thread that asked for the I/O. The pool is shared by the whole process.',
  ],
  'blocked~worker': [
    'Worker `{thread}` has been busy for {ms} ms.',
    'That blocks its own loop only. The other threads have gone on meanwhile.',
  ],
  'blocked~process': [
    'Child `{thread}` has been busy for {ms} ms.',
    'That blocks its own loop only. The other processes have gone on meanwhile.',
  ],

  'worker.starts': [
    '`new Worker` starts a thread for `{callback}`.',
    'It gets its own stack, heap and event loop, which takes some milliseconds. This thread does not wait.',
  ],
  'worker.online': [
    'The worker is up, and tells its parent.',
    'The news is a message like any other, so it waits for the parent’s poll phase.',
  ],
  'start.script~worker': [
    'Worker `{thread}` starts to run `{callback}`.',
    'A worker’s script runs inside the poll phase of its own loop, so there an immediate always beats a timer.',
  ],
  'start.moduleJob~worker': [
    'Worker `{thread}` starts to run `{callback}`.',
    'It is an ES module, so its top level runs inside a microtask of the worker’s own.',
  ],
  'start.workerNews': [
    'Node reads `{callback}`, a message of its own from the other thread.',
    'It came through a port, so it is read in poll. A worker’s `online` and `error` events travel this way.',
  ],
  'worker.output': [
    'The worker sends `{callback}` to its parent to print.',
    'A worker has no stdout of its own. Nothing appears until the parent’s loop reaches poll.',
  ],
  'worker.outputHeld': [
    'The worker holds this output back.',
    'Its last write has not been answered yet. So a message that it posts later can arrive first.',
  ],
  'start.relayedOutput': [
    'The parent takes up the worker’s output.',
    'A worker’s `console.log` needs this loop, so it is late whenever this thread is busy.',
  ],
  'output.stdout#relayedOutput': [
    'The worker’s `{text}` is printed.',
    'The worker wrote it earlier. It had to travel here as a message.',
  ],
  'worker.outputWanted': [
    'The parent tells the worker that it is ready for output.',
    'After each write, a worker holds the rest of its output until it has this answer.',
  ],
  'start.outputWanted': [
    'The worker learns that its parent is ready for output.',
    'It sends any that it has held back.',
  ],
  'worker.input': ['Text for the worker’s stdin is sent to it.', 'It travels as a message, and is read in poll.'],
  'worker.error': [
    'The worker sends a copy of its uncaught error to its parent.',
    'There it becomes the `error` event. A `try` around `new Worker` cannot catch it.',
  ],
  'uncaught~worker': [
    'Nothing catches `{error}` in worker `{thread}`.',
    'Without an `uncaughtException` listener there, the worker ends and its parent gets `error`.',
  ],
  'worker.terminates': [
    '`terminate` tells worker `{name}` to stop.',
    'It is stopped wherever it is, even in an endless loop. The promise settles once it has gone.',
  ],
  'exit.terminated': [
    'Worker `{thread}` is stopped, with code {code}.',
    'No more of its JavaScript runs: no `finally`, and no `exit` listener.',
  ],
  'exit.withParent': ['Worker `{thread}` is stopped.', 'A worker never outlives the thread that started it.'],
  'exit.natural~worker': [
    'Worker `{thread}` ends with code {code}.',
    'Its loop has no timer, request or listening port left to wait for.',
  ],
  'exit.called~worker': ['`process.exit` ends worker `{thread}` with code {code}.', onlyThisThread],
  'exit.fatal~worker': ['Worker `{thread}` ends with code {code}, after its uncaught error.', onlyThisThread],
  'exit.unsettled~worker': [
    'Worker `{thread}` ends with code {code}, in the middle of a top-level `await`.',
    'Nothing is left that could settle the promise.',
  ],
  'worker.ends': ['The worker’s thread has gone, with code {code}.', 'Its parent finds out in poll.'],
  'start.workerExit': [
    'Node finds that the worker has ended.',
    'Messages and output that are still waiting are delivered first, and then `exit` is emitted.',
  ],
  'output.stdout#workerExit': [
    'The program prints `{text}`.',
    'This line runs in the parent, after the worker’s thread has gone.',
  ],

  'port.listens': [
    '`{callback}` starts to take messages.',
    'While it has a `message` listener, it keeps this thread alive.',
  ],
  'port.joins': [
    'This thread joins the broadcast `{callback}`.',
    'It gets what every other channel of that name posts, and keeps the thread alive until it is closed.',
  ],
  'port.posted': [
    'The message `{callback}` is posted, and is ready for poll.',
    'It is copied at once, apart from shared or transferred memory. No listener runs until the receiver’s loop polls.',
  ],
  'port.held': [
    'The message `{callback}` is posted, and waits in its port.',
    'Nothing listens there yet. A port keeps its messages until something does.',
  ],
  'port.released': [
    'The message `{callback}` now has a listener.',
    'It still has to wait for this loop’s poll phase, as do any behind it.',
  ],
  'start.portMessage': [
    'The message `{callback}` is delivered.',
    'A port hands over its messages in order, in poll, with the ticks and microtasks after each.',
  ],
  'output.stdout#portMessage': [
    'The program prints `{text}`.',
    'This line runs in a `message` listener, which had to wait for this thread’s poll phase.',
  ],
  'port.taken': [
    '`receiveMessageOnPort` takes `{callback}` out of the port.',
    'It does not wait for the loop, and no `message` event is emitted.',
  ],
  'port.lost': ['The message goes nowhere.', 'The other end of the channel has been closed.'],
  'port.closes': ['The port is closed, here at least.', 'Its `close` event waits for the close phase.'],
  'start.portClosed': ['The port emits `close`.', 'Only now, in the close phase, is its handle released.'],
  'port.peerCloses': [
    'The other end of the channel has closed.',
    'This end finds out in poll, after any messages that came before.',
  ],
  'start.peerClosed': ['Node finds that the other end has closed.', 'It closes this end too.'],

  'atomics.waits': [
    '`Atomics.wait` puts this whole thread to sleep.',
    'Its loop stands still, so no timer or message can run here until another thread calls `Atomics.notify`.',
  ],
  'atomics.woken': ['`Atomics.wait` returns `ok` after {ms} ms.', 'Another thread has called `Atomics.notify`.'],
  'atomics.timesOut': ['`Atomics.wait` returns `timed-out` after {ms} ms.', 'Nobody notified it in time.'],
  'atomics.notifies': [
    '`Atomics.notify` wakes those who wait there: {count}.',
    'This needs no message and no event loop, since the threads share that memory.',
  ],
  'atomics.waitsAsync': [
    '`Atomics.waitAsync` gives a promise, and does not block.',
    'The loop goes on turning. The wait alone does not keep the thread alive.',
  ],
  'atomics.notified': ['The wait of `Atomics.waitAsync` is over.', 'Its promise is fulfilled with `ok` in poll.'],
  'atomics.expires': ['The time of `Atomics.waitAsync` is up.', 'Its promise is fulfilled with `timed-out`.'],

  'child.starts': [
    '`{api}` starts `{callback}` as a child process.',
    'It has memory of its own and runs beside this process, which stays alive until it has ended.',
  ],
  'child.awaited': [
    '`{name}` starts as a child process, and this thread waits for it.',
    'The call is synchronous: no timer or other callback can run here until the child has ended.',
  ],
  'child.returns': ['The child has ended, and the call returns after {ms} ms.', 'The loop stood still all that time.'],
  'child.fromShell': [
    'The shell starts `{name}`.',
    'The shell is a process itself, and waits for those that it starts.',
  ],
  'start.script~process': [
    'Child `{thread}` starts to run `{callback}`.',
    'It is a whole new Node, with its own event loop and thread pool.',
  ],
  'start.moduleJob~process': [
    'Child `{thread}` starts to run `{callback}`.',
    'It is a whole new Node, with its own event loop and thread pool.',
  ],
  'output.stdout~process': [
    'Child `{thread}` prints `{text}`.',
    'It has inherited its parent’s stdout, and writes there without the parent’s loop.',
  ],
  'output.stdout~command': ['`{thread}` prints `{text}`.', 'It has inherited its parent’s stdout.'],
  'exit.natural~process': ['Child `{thread}` exits with code {code}.', 'Its loop has nothing left to wait for.'],
  'exit.natural~command': ['`{thread}` exits with code {code}.', 'It is no Node program, and had no event loop.'],
  'exit.called~process': ['`process.exit` ends child `{thread}` with code {code}.', ownMemory],
  'exit.fatal~process': ['Child `{thread}` exits with code {code}, after its uncaught error.', ownMemory],
  'exit.signal~process': [
    'The signal ends child `{thread}`.',
    'No more JavaScript runs there, not even an `exit` listener.',
  ],
  'exit.signal~command': ['The signal ends `{thread}`.', 'Its parent is told the signal’s name instead of a code.'],
  'signal.sent': [
    '`kill` sends `{signal}` to the child.',
    'It only sends the signal, and does not wait. A child that listens for it may carry on.',
  ],
  'child.ends': [
    'The child has gone, with code {code}.',
    'The operating system signals the parent, whose loop finds out at the end of poll.',
  ],
  'child.killed': [
    'The child has gone, ended by `{signal}`.',
    'The operating system signals the parent, whose loop finds out at the end of poll.',
  ],
  'start.childExit': [
    'Node emits the child’s `exit`.',
    'Its pipes may still hold output. `close` comes only once they have closed too.',
  ],

  'pipe.opens': [
    'A pipe connects this process to the child’s `{awaited}`.',
    'Here it is a stream, which the loop serves in poll.',
  ],
  'pipe.written': [
    'Data goes into the pipe at `{stream}`: {bytes} B.',
    'It is not printed. It waits there for the process at the other end to read it.',
  ],
  'pipe.data': [
    'Output of the child is ready in its pipe.',
    'Whatever has arrived when the loop polls is read as one chunk.',
  ],
  'pipe.end': [
    'The child’s end of the pipe has closed.',
    'The loop reads the end in poll, and then closes this end too.',
  ],

  'ipc.opens': [
    'An IPC channel connects this process to the child.',
    'It carries `send` in both directions, and keeps this process alive until one side disconnects.',
  ],
  'ipc.listens': [
    'The child listens on its IPC channel.',
    'A `message` or `disconnect` listener keeps it alive until one side disconnects.',
  ],
  'ipc.sent': [
    'The message `{callback}` is sent to the other process.',
    'Processes share no memory, so it travels as a copy: as JSON, unless the channel was made `advanced`.',
  ],
  'start.ipcMessage': [
    'Node reads `{callback}` from the IPC channel.',
    'It reads all that has arrived, and emits each message from a tick.',
  ],
  'ipc.closes': [
    'The other process has closed the IPC channel.',
    'This one finds out in poll, and emits `disconnect` from a tick.',
  ],
  'cluster.sends': [
    '`cluster` sends its own message, `{callback}`, to the other process.',
    'The primary and its workers are separate processes, which agree on everything over IPC.',
  ],
  'start.clusterMessage': [
    'Node reads the cluster’s message `{callback}`.',
    'It acts on it from a tick. Your `message` listeners never see it.',
  ],
  'cluster.listens': [
    'The primary listens on {awaited} for its workers.',
    'Only the primary has the port. It accepts each connection, and hands it to the next worker in turn.',
  ],
};
