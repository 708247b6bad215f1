/** Sockets, outside URLs, standard input, signals, and what the visitor does. */

import type { Catalogue } from '../catalogue.ts';

export const network: Catalogue = {
  'poll.waitsForever': [
    'The loop sleeps, with no time set to wake up.',
    'An open handle keeps the process alive, so it waits in poll, using no processor, until something comes from outside.',
  ],
  'net.listens': [
    'The server listens on {awaited}.',
    'The operating system watches for connections, so no thread waits. A listening server keeps the process alive.',
  ],
  'net.stopsListening': [
    'The server stops listening on {awaited}.',
    'New connections are refused from now on. Those that are open go on, and `close` comes once the last has gone.',
  ],
  'net.connects': [
    'The client has a socket for its connection to {awaited}.',
    'The call that connects returns at once. The loop hears in poll how it went.',
  ],
  'net.accepted': [
    'The server accepts the connection from {awaited}.',
    'It gets a socket of its own, which the operating system watches. An open connection needs no thread.',
  ],
  'net.opens': [
    'A socket opens: {awaited}.',
    'The operating system watches it, and tells the loop in poll when there is something to read.',
  ],
  'net.connection': [
    'A connection reaches the server.',
    'The operating system holds it until the loop next polls, however busy the thread is until then.',
  ],
  'net.connected': ['The socket has connected.', 'Even on the same machine, the program hears of it only in poll.'],
  'net.refused': [
    'The connection is refused.',
    'Nothing listens there. The loop finds out in poll, so the error is an event and not a throw.',
  ],
  'net.reset': [
    'The other side resets the connection.',
    'It went away without finishing, which the next read reports as an error.',
  ],
  'net.data': [
    'Bytes arrive on a socket.',
    'They wait in the operating system until the loop polls. Writes that arrive before then are read as one chunk.',
  ],
  'net.end': [
    'The other side has finished sending.',
    'The loop reads the end in poll, and the stream emits `end` from a tick after that.',
  ],
  'net.full': [
    'The socket is full, and {bytes} bytes have to wait.',
    'The other side is not reading fast enough. Node keeps the rest until there is room: this is backpressure.',
  ],
  'net.writable': ['The socket has room again.', 'In poll, the loop sends more of what was waiting.'],
  'net.shutdown': [
    'The socket will stop sending in the pending phase.',
    'Everything is written, and libuv puts off the shutdown itself. The other side then sees the end.',
  ],
  'net.close': [
    'The socket is closed, and its last callback waits for the close phase.',
    'That is why `close` comes after this turn’s immediates.',
  ],

  'http.request': [
    'The request `{request}` reaches the server’s socket.',
    'It waits in the operating system until the loop polls, however busy the thread is until then.',
  ],
  'http.response': [
    'The response `{status}` reaches the client’s socket.',
    'Even within one process, the client hears of it only when the loop next polls.',
  ],
  'http.parses': [
    'The HTTP parser has more to do.',
    'On a server, ticks and microtasks run after each piece of a request’s body. Then the parser goes on.',
  ],

  'reply.awaited': [
    'The request to `{url}` gets a simulated reply in {ms} ms.',
    'Loopline never reaches the real network. You can set the reply’s body and latency.',
  ],
  'reply.arrives': [
    'The simulated reply from `{url}` arrives.',
    'It is made up: the real address was never contacted.',
  ],

  'stdin.opens': [
    'The program opens its standard input.',
    'While it reads from there, the process stays alive until the input ends.',
  ],
  'stdin.data': ['Text arrives on standard input.', 'It is I/O like any other, so the loop reads it in poll.'],
  'stdin.end': [
    'Standard input ends.',
    'The loop reads the end in poll, and the stream emits `end` from a tick after that.',
  ],

  'signal.unwatched': [
    'The process no longer listens for `{awaited}`.',
    'Its last listener is gone, so the signal’s default action applies again.',
  ],
  'signal.watched': [
    'The process now listens for `{awaited}`.',
    'The listener replaces the signal’s default action. By itself it does not keep the process alive.',
  ],
  'signal.arrives': [
    '`{signal}` arrives.',
    'A signal never interrupts JavaScript. Its listener runs at the end of the poll phase.',
  ],
  'signal.kills': ['Nothing listens for `{signal}`.', 'So its default action applies, which is to end the process.'],
  'exit.signal': [
    'The signal ends the process, with code {code}.',
    'No more JavaScript runs, not even an `exit` listener. The code is 128 plus the signal’s number.',
  ],

  'visitor.signal': ['You send `{signal}`.', 'It comes from outside the process, as from `kill` or Ctrl+C.'],
  'visitor.request': ['You send `{request}`.', 'It comes from outside the process, as from a browser or `curl`.'],
  'visitor.answered': ['Your request is answered: `{status}`.', 'The program has written this to your connection.'],
  'visitor.unanswered': [
    'Your request gets no answer.',
    'Nothing listens on that port, or the connection was closed before anything was written.',
  ],
};
