/** How a run ended. */

import type { Catalogue } from '../catalogue.ts';

const refusal = 'Loopline stops rather than guess at the order.';

export const endings: Catalogue = {
  'ending.exited': ['The process has exited.', ''],
  'ending.syntaxError': ['SyntaxError: {message}', 'In {file}, at line {line}, column {column}.'],
  'ending.unsupported': ['`{name}` is not simulated.', refusal],
  'ending.unsupported.nearest': [
    '`{name}` is not simulated.',
    `${refusal} The nearest thing that it has is \`{nearest}\`.`,
  ],
  'ending.needs': ['A part of Loopline is missing: `{name}`.', 'It has to be downloaded before this program can run.'],
  'ending.limit': ['The run passed the limit on {name}.', 'Loopline stopped it there.'],
  'ending.limit.memory': ['The program used more than 256 MB of memory.', 'Loopline stopped it at that limit.'],
  'ending.limit.output': ['The program printed more than 32 MB.', 'Loopline stopped it at that limit.'],
  'ending.limit.threads': [
    'The program started too many workers and child processes.',
    'Loopline stops at 64 at once, or 255 in all.',
  ],
  'ending.limit.ports': [
    'The program has more than 4,096 ports open, or as many `Atomics.waitAsync` calls waiting.',
    'Loopline stopped it at that limit.',
  ],
  'ending.limit.nesting': [
    'The source is nested too deeply.',
    'Loopline reads at most 1,000 levels, and in a browser sometimes only about 400.',
  ],
  'ending.spinning': [
    'The program is spinning in a loop that never ends.',
    'It never leaves the stack, so the event loop cannot turn.',
  ],
  'ending.starved.nextTick': [
    'The event loop is starved by ticks.',
    'Each tick queues another, and Node does not move on until the nextTick queue is empty.',
  ],
  'ending.starved.microtasks': [
    'The event loop is starved by microtasks.',
    'Each microtask queues another, and the loop does not move on until that queue is empty.',
  ],
  'ending.computing': [
    'The program is still computing.',
    'It has used its budget of work in one callback. It may yet finish, but it blocks the event loop until then.',
  ],
  'ending.alive': ['The program is still alive.', 'Its event loop was still turning when the budget of work ran out.'],
  'ending.alive.idle': [
    'The program is still alive, and waiting.',
    'Nothing more will happen until something reaches it from outside.',
  ],

  // These follow another reason, and have no headline of their own.
  'ending.neverRan': ['', 'Still waiting, never run: `{callbacks}`.'],
  'ending.keptAlive': ['', 'It is kept alive by {holders}.'],

  // For one, and for several.
  'ending.holder.timer': ['a timer', '{count} timers'],
  'ending.holder.immediate': ['an immediate', '{count} immediates'],
  'ending.holder.request': ['a request', '{count} requests'],
  'ending.holder.server': ['a listening server', '{count} listening servers'],
  'ending.holder.socket': ['an open socket', '{count} open sockets'],
  'ending.holder.child': ['a child process', '{count} child processes'],
  'ending.holder.worker': ['a worker', '{count} workers'],
  'ending.holder.port': ['a message port', '{count} message ports'],
  'ending.holder.stdin': ['stdin', 'stdin'],
};
