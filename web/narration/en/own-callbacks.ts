/** What Node's own callbacks for sockets, streams, workers and children do, by the name on their chip. */

import type { Catalogue } from '../catalogue.ts';
import { sentencesOfTicks, type Ticks } from '../ticks.ts';

const ticks: Ticks = {
  bindServer: [
    'Node queues a tick to open the server’s port.',
    'Node opens the server’s port.',
    'A host goes through a lookup first, and even an IP address takes a tick.',
  ],
  emitListening: [
    'Node queues a tick for the server’s `listening`.',
    'The server emits `listening`.',
    'The port is open already. The tick lets your code attach its listeners first.',
  ],
  emitListenError: [
    'The port cannot be opened, and Node queues a tick to say so.',
    'The server emits `error`.',
    'A failed `listen` is an event and not a throw, so `try` cannot catch it.',
  ],
  emitServerClose: [
    'Node queues a tick for the server’s `close`.',
    'The server emits `close`.',
    'It no longer listens, and it has no connection left.',
  ],
  connectSocket: [
    'Node queues a tick to connect the socket.',
    'Node connects the socket.',
    'A host goes through a lookup first, and even an IP address takes a tick.',
  ],
  failToConnect: [
    'Node queues a tick to give up on the socket.',
    'Node gives up on the socket.',
    'The host’s name could not be looked up.',
  ],
  assignSocket: [
    'Node queues a tick to give the request its socket.',
    'The request gets its socket.',
    'Until then, whatever is written to the request is kept in memory.',
  ],
  uncorkSocket: [
    'Node holds this write back until a tick.',
    'Node lets the writes go that it held back.',
    'That way, all that one callback writes to a message is sent together.',
  ],
  emitResponseClose: [
    'Node queues a tick for the response’s `close`.',
    'The response emits `close`.',
    'All of it has been handed to the operating system. The connection itself may stay open.',
  ],
  freeSocket: [
    'Node queues a tick to free the socket.',
    'The request closes, and its socket goes back to the agent.',
    'The response has been read, so another request can use the connection.',
  ],
  finishDestroy: [
    'Node queues a tick to finish with the HTTP message.',
    'Node finishes with the HTTP message.',
    'Its `close` event takes one more tick.',
  ],
  endBody: [
    'Node queues a tick to end the response’s body.',
    'The response’s body ends.',
    'It passes through a stream, so reading it takes a tick even when all of it has arrived.',
  ],
  stopReadingInput: [
    'Standard input is paused, and Node queues a tick to stop reading it.',
    'Node checks whether standard input is still paused.',
    'Once nothing reads it, it no longer keeps the process alive.',
  ],
  construct: [
    'Node queues a tick to set a stream up.',
    'Node sets a stream up.',
    'This is where a file stream opens its file. Reads and writes wait until that is done.',
  ],
  onConstructed: [
    'Node queues a tick for the end of a stream’s set-up.',
    'A stream’s set-up is over.',
    'Unless it failed, the reads and writes that were waiting can start.',
  ],
  startFlow: [
    'Node queues a tick to set a stream flowing.',
    'A stream is set flowing.',
    'The tick lets your code attach all its listeners before any data comes out.',
  ],
  startReading: [
    'Node queues a tick to start reading a stream.',
    'A stream asks its source for data.',
    'Something now waits for `readable`, as `for await` does.',
  ],
  readAhead: [
    'Node queues a tick to read ahead on a stream.',
    'A stream reads ahead.',
    'It asks its source for more, unless its buffer is full or the source has ended.',
  ],
  emitReadable: [
    'Node queues a tick for a stream’s `readable`.',
    'A stream announces what it has to read.',
    'Data, or the end, has reached its buffer.',
  ],
  emitEnd: [
    'Node queues a tick for a stream’s `end`.',
    'A stream emits `end`, unless it has already.',
    'Its source has no more, and its buffer has been read.',
  ],
  endWritableSide: [
    'Node queues a tick to end the stream’s writing side too.',
    'The stream’s writing side is ended too.',
    'Without `allowHalfOpen`, a stream stops writing once the other side has finished.',
  ],
  afterWrite: [
    'Node queues a tick to report a finished write.',
    'Node reports a finished write.',
    'The write took no waiting, but its callback and `drain` never come from inside the call.',
  ],
  emitFinish: [
    'Node queues a tick for a stream’s `finish`.',
    'A stream emits `finish`.',
    'It has been ended, and all that was written to it is out.',
  ],
  onDestroyed: [
    'Node queues a tick to go on destroying a stream.',
    'The stream’s clean-up is reported as done.',
    'The clean-up did not end within the call. `close` takes one more tick.',
  ],
  emitClose: [
    'Node queues a tick to finish destroying a stream.',
    'Node finishes destroying a stream.',
    'Its `error` comes now, if it failed, and then `close`. An open socket’s `close` waits for the close phase.',
  ],
  pipelineCallback: [
    'Node queues a tick to report the end of `pipeline`.',
    '`pipeline` reports how it ended.',
    'All its streams have finished or been destroyed, so the result or the error comes in one place.',
  ],
  deliverWarning: [
    'Node queues a tick for a warning.',
    'Node emits `warning` on `process`.',
    'A warning is never printed at once. It goes to stderr from this tick.',
  ],
  announceWorker: [
    'Node queues a tick to finish setting up the worker.',
    'Node finishes setting up the worker.',
    'It connects the worker’s output to its own, and emits `worker` on `process`.',
  ],
  emitSpawn: [
    'Node queues a tick for the child’s `spawn`.',
    'The child emits `spawn`.',
    'The process exists by now, though none of its code need have run.',
  ],
  emitSpawnError: [
    'The child cannot start, and Node queues a tick to say so.',
    'The child emits `error`.',
    'A missing program is an event and not a throw, so `try` cannot catch it.',
  ],
  emitMessage: [
    'Node queues a tick for the message.',
    'Node emits the message.',
    'Messages from one read go ahead of any tick or microtask that their listeners queue.',
  ],
  closeChannel: [
    'Node queues a tick to close the IPC channel.',
    'Node closes the IPC channel, and emits `disconnect`.',
    'From then on the channel keeps neither process alive.',
  ],
  flushPipes: [
    'Node queues a tick to empty the child’s pipes.',
    'Node empties the child’s pipes.',
    'Output that nobody reads is thrown away, so that the pipes can close.',
  ],
  emitSetup: [
    'Node queues a tick for the cluster’s `setup`.',
    'The cluster emits `setup`.',
    'Its settings are applied at each `fork`.',
  ],
  emitFork: [
    'Node queues a tick for the cluster’s `fork`.',
    'The cluster emits `fork`.',
    'The worker’s process exists, but it is `online` only once it has said so.',
  ],
};

export const ownCallbacks: Catalogue = {
  ...sentencesOfTicks(ticks),

  'start!socket accept': ['Node takes up a waiting connection.', 'Poll has reported that the server’s socket has one.'],
  'start!socket connect': [
    'Node hears that the socket has connected.',
    'What was written to it meanwhile can now be sent.',
  ],
  'schedule!socket refused': [
    'The connection fails, and the news waits for the pending phase.',
    'Nothing listens on that path. The call knows at once, but its callback always comes from the loop.',
  ],
  'start!socket refused': [
    'Node hears that the connection has failed.',
    'It destroys the socket, whose `error` comes from a tick.',
  ],
  'start!socket reset': ['Node’s read fails.', 'It destroys the socket, whose `error` comes from a tick.'],
  'start!socket read': [
    'Node reads what has arrived on a socket.',
    'It passes the bytes to whatever reads the socket: its stream, or the HTTP parser.',
  ],
  'start!socket end': [
    'Node reads the end of a socket’s input.',
    'The stream emits `end` once all before it has been read.',
  ],
  'start!socket write': [
    'Node hears that a long write is over.',
    'Its callback runs now, and `drain` if nothing else is waiting.',
  ],
  'start!socket shutdown': [
    'The socket has stopped sending.',
    'Node hears of it in the pending phase, and the stream’s `finish` follows from a tick.',
  ],
  'start!socket close': [
    'A closed socket emits `close`.',
    'Unlike the other queues, that of the close phase runs the last closed handle first.',
  ],
  'start!http parse': ['The HTTP parser goes on.', 'It looks for more of the body, or for the end of the request.'],
  'start!stdin read': ['Node reads standard input.', 'It passes what is there to `process.stdin`.'],
  'start!pipe read': [
    'Node reads what has arrived in a pipe.',
    'The bytes go to the stream at this end, such as the child’s `stdout`.',
  ],
  'start!pipe end': ['Node reads the end of a pipe.', 'The stream emits `end` once all before it has been read.'],
  'schedule!socketTimeout': [
    'Node starts a {delay} ms timer for the socket.',
    'Any activity on the socket restarts it. It does not keep the process alive.',
  ],
  'start!socketTimeout': [
    'A socket has been quiet for its whole timeout.',
    'It emits `timeout`. An idle HTTP connection is closed then; otherwise that is up to a listener.',
  ],
  'schedule!releaseConnection': [
    '`fetch` queues an immediate to free its connection.',
    'A request that starts before then has to use another connection.',
  ],
  'start!releaseConnection': [
    '`fetch` frees its connection.',
    'It stays open for a few seconds, but keeps nothing alive.',
  ],
  'schedule!fetch parser': [
    '`fetch` has its HTTP parser compiled in the background.',
    'The parser is WebAssembly, and the first requests are sent only when it is ready.',
  ],
  'start!fetch parser': [
    'A stage of compiling the HTTP parser of `fetch` is done.',
    'There are two. After the second, requests whose sockets have connected are sent.',
  ],
  'schedule!keepListening': [
    'The worker’s server is listening, through the primary.',
    'It has no socket of its own, so Node keeps the process alive with the longest timer there is: almost 25 days.',
  ],
  'cancel!keepListening': [
    'The worker’s server no longer keeps its process alive.',
    'Node clears the long timer that stood in for a socket.',
  ],
};
