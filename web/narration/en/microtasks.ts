/** Ticks, promises and `await`. */

import type { Catalogue } from '../catalogue.ts';

const tickQueued = '`{api}` puts `{callback}` in the nextTick queue.';

export const microtasks: Catalogue = {
  'schedule.nextTick': [
    tickQueued,
    'Once `{running}` is done, Node empties this queue, then the microtasks, before the loop moves on.',
  ],
  'schedule.nextTick@node10': [
    tickQueued,
    'Node empties this queue before the loop moves on. Node 10 first finishes any batch of timers or immediates that it has begun.',
  ],
  'schedule.nextTick#moduleJob': [
    tickQueued,
    'In an ES module the top level is itself a microtask, so this tick has to wait until all the microtasks have run.',
  ],
  'schedule.nextTick#microtask': [
    tickQueued,
    'This code is running as a microtask, so the tick has to wait until the microtask queue is completely empty.',
  ],
  'schedule.nextTick#tick': [tickQueued, 'Ticks that a tick adds join the same round, still ahead of every microtask.'],
  'schedule.nextTick!internal': [
    'Node’s own code puts `{callback}` in the nextTick queue.',
    'Node often defers work by a tick, so that your code can finish first, for example to attach its listeners.',
  ],
  'start.tick': [
    '`{callback}` runs from the nextTick queue.',
    'When the stack empties, ticks go first: ahead of promise callbacks, and of everything in the event loop.',
  ],
  'start.tick!internal': [
    '`{callback}`, a tick of Node’s own, runs.',
    'Streams and sockets announce their events from ticks like this one, so it may call your listeners.',
  ],
  'start.tickAfterMicrotasks': [
    '`{callback}` runs from the nextTick queue, after the microtasks.',
    'It was queued while microtasks were running, and Node never breaks off that queue for a tick.',
  ],

  'schedule.microtasks': [
    '`{api}` puts `{callback}` in the microtask queue.',
    'It shares this queue with promise callbacks, first in, first out. It cannot run until the stack is empty.',
  ],
  'schedule.microtasks!internal': [
    '`{api}` queues a microtask of its own.',
    'It is built on promises, and each of their hops takes one turn in the microtask queue.',
  ],
  'then.settled': [
    '`{api}` puts `{callback}` straight in the microtask queue.',
    'The promise is already settled, but its callbacks never run at once: they wait until the stack is empty.',
  ],
  'schedule.promises': [
    '`{api}` attaches `{callback}` to a pending promise.',
    'It is in no queue yet. It joins the microtasks when that promise settles.',
  ],
  fulfilled: [
    'A promise is fulfilled, so `{callback}` joins the microtask queue.',
    'Settling a promise runs nothing by itself: it only queues what was waiting for it.',
  ],
  'fulfilled!internal': [
    'A promise is fulfilled, so a microtask of `{api}` is queued.',
    'It will take the result one step further. None of your code runs in it.',
  ],
  'rejected!internal': [
    'A promise is rejected, so a microtask of `{api}` is queued.',
    'It will take the rejection one step further. None of your code runs in it.',
  ],
  rejected: [
    'A promise is rejected, so `{callback}` joins the microtask queue.',
    'A rejection travels like a value: one microtask for each link of the chain, until one handles it.',
  ],
  adopt: [
    'A promise is resolved with another promise, which takes an extra microtask.',
    'That microtask calls `then` on the inner one, and passing its result on takes one more.',
  ],
  follow: [
    'This microtask calls `then` on the inner promise.',
    'The outer promise now follows the inner one, and will settle one microtask after it.',
  ],
  'schedule.microtasks!internal:resolve': [
    'The inner promise is settled already, so a microtask is queued at once.',
    'It will pass the result to the outer promise.',
  ],
  'fulfilled!internal:resolve': [
    'The inner promise is fulfilled, so a microtask is queued.',
    'It will pass the value to the outer promise, which follows this one.',
  ],
  'start.microtask!internal:resolve': [
    'This microtask settles the outer promise as the inner one was settled.',
    'None of your code runs in it. Whatever waits for the outer promise is queued only now.',
  ],
  passOn: [
    '`{callback}` is skipped, and the result is passed on.',
    'It handles only the other outcome of its promise. Passing the result down the chain still takes a microtask.',
  ],
  await: [
    '`await` pauses `{callback}` on a pending promise.',
    'The rest of it waits for that promise, while the thread goes on with other work.',
  ],
  'await.settled': [
    '`await` puts the rest of `{callback}` in the microtask queue.',
    'The result is ready, but `await` always pauses: the function goes on in a later microtask.',
  ],
  suspend: [
    '`{callback}` is paused and leaves the stack.',
    'Its caller carries on. Its variables are kept for when it resumes.',
  ],
  resume: [
    '`{callback}` resumes after its `await`.',
    'What follows an `await` is a microtask, like any `then` callback.',
  ],
  'start.microtask': [
    '`{callback}` runs from the microtask queue.',
    'Microtasks run oldest first, until none is left. Those that they add run too, before the loop moves on.',
  ],
  'start.microtask!internal': [
    'A microtask of `{api}` runs.',
    'It holds none of your code, but it takes its turn in the queue, which delays whatever depends on it.',
  ],
  'start.microtaskAfterModule': [
    '`{callback}` runs from the microtask queue, ahead of the waiting tick.',
    'An ES module’s top level runs inside a microtask, so Node empties this queue before it looks at ticks. In CommonJS the tick would go first.',
  ],
};
