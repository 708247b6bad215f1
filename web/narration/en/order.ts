/** Why one callback runs before another, and whether an output is guaranteed. */

import type { Catalogue } from '../catalogue.ts';

const before = '`{first}` runs before `{second}`.';

export const order: Catalogue = {
  'order.sameCallback': [
    '`{first}` prints both lines.',
    'A callback runs from top to bottom, and nothing interrupts it.',
  ],
  'order.calledInside': ['`{first}` runs inside `{second}`.', 'It has to finish before `{second}` can go on.'],
  'order.causedBy': [before, '`{second}` is only scheduled, or made ready, because `{first}` has run.'],
  'order.repeats': ['`{first}` runs again.', 'It can only be queued for its next run once this one is over.'],
  'order.later': [before, '`{second}` was not in any queue yet when `{first}` started.'],
  'order.threads': [before, 'They are on different threads, each with its own loop, and only messages order them.'],
  'order.scriptFirst': [
    'The script finishes before `{second}` runs.',
    'The script runs to its end, and no callback interrupts it.',
  ],
  'order.queueOrder': [
    before,
    'They wait in the same queue, which is first in, first out, and `{first}` joined it first.',
  ],
  'order.finishOrder': [before, 'Poll runs callbacks in the order in which their work finished.'],
  'order.closeOrder': [before, 'The close phase starts with the handle that was closed last.'],
  'order.ticksFirst': [before, 'Node empties the nextTick queue before it starts on the microtasks.'],
  'order.microtasksFinish': [
    before,
    'Once Node has started on the microtasks, it empties that queue before it goes back to the ticks.',
  ],
  'order.moduleMicrotasks': [
    before,
    'An ES module’s body runs inside a microtask, and Node empties that queue before it turns to the ticks.',
  ],
  'order.checkpoint': [before, 'Ticks and microtasks are drained before the event loop runs its next callback.'],
  'order.checkpoint@browser': [before, 'Microtasks are drained before the browser takes its next task or renders.'],
  'order.afterThrow': [before, 'The callback before them threw, so Node skipped the ticks and microtasks after it.'],
  'order.noCheckpoint': [before, 'Node 10 runs a whole batch of timers or immediates before any tick or microtask.'],
  'order.timerDue': [before, 'Its timer fell due first: a timer is due at the time it was set plus its delay.'],
  'order.timerTie': [before, 'Timers with the same delay fire in the order in which they were set.'],
  'order.timerList': [before, 'Node runs all due timers of one delay before it moves on to those of another.'],
  'order.notDue': [before, 'The timer of `{second}` was not due yet.'],
  'order.notReady': [before, '`{second}` was still waiting for its I/O or its work in the thread pool.'],
  'order.notReady@browser': [before, '`{second}` was still waiting for something outside the event loop.'],
  'order.phaseOrder': [before, 'From there, the loop reaches its {firstQueue} phase before its {secondQueue} phase.'],
  'order.phaseOrder@browser': [
    before,
    'They wait in different queues, and the browser served that of `{first}` first.',
  ],

  // These follow another reason, and have no headline of their own.
  'order.led': ['', '`{ancestor}` leads to `{callback}`.'],
  'order.race': ['It is a race.', 'Ordinary runs print these lines in either order. In this run:'],
  'order.stall': ['', 'A long enough stall could swap them.'],

  'verdict.guaranteed': ['Guaranteed', 'No timing changes this output.'],
  'verdict.timing': [
    'One order, given normal timing',
    'It takes a stall of more than {jitter} ms to change this output.',
  ],
  'verdict.race': ['A race', 'Ordinary runs give {count} different outputs.'],
  'verdict.race.incomplete': ['A race', 'Ordinary runs give at least {count} different outputs.'],
  'verdict.unknown': ['Unknown', 'No second output was found, but the search is incomplete.'],
  'verdict.timing.clock': [
    'One order, given normal timing',
    'The program acts on what the clock reads, so another reading can change this output.',
  ],
  'verdict.guaranteed.stderr': ['Guaranteed for stdout', 'No timing changes what is printed to stdout.'],
  'caveat.readings': ['', 'The readings of the clock that it prints differ from run to run.'],
  'caveat.stderr': ['', 'Timing can change or move what it prints to stderr.'],
  'shortfall.budget': ['', 'Its budget ran out.'],
  'shortfall.outcomes': ['', 'No more are listed.'],
  'shortfall.random': [
    '',
    'The program depends on chance, in random numbers, garbage collection or what the system picks, and only some runs were tried.',
  ],
  'shortfall.crowded': ['', 'Too much was in flight at once to follow every order.'],
  'shortfall.shared': ['', 'Threads share memory, and only some of the ways in which they can interleave were tried.'],
  'shortfall.stopped': ['', 'One run reached a limit, or something that is not simulated.'],

  // What went differently in one outcome of a race. These follow a headline of `order` or `parting`.
  'luck.timerDue': ['', 'In this run its timer was already due when the loop looked at the clock.'],
  'luck.timerNotDue': ['', 'In this run the loop looked at the clock before the timer of `{second}` was due.'],
  'luck.timerOrder': [
    '',
    'In this run its timer fell due first: a delay counts from the millisecond in which it is set.',
  ],
  'luck.beforeTimer': ['', 'In this run it was ready before the timer of `{second}` was due.'],
  'luck.finishedFirst': ['', 'In this run the work that it waits for finished first.'],
  'luck.ready': ['', 'In this run the work that it waits for had finished when the loop polled.'],
  'luck.notReady': ['', 'In this run the work that `{second}` waits for had not finished when the loop polled.'],
  'luck.random': ['', 'In this run a random number, or something that the system picks, came out differently.'],
  'luck.stall': ['', 'One of the runs stalled, and the program saw that on the clock.'],

  'parting.runs': ['`{callback}` runs next.', 'The other run does not run it at this point.'],
  'parting.prints': [
    '`{callback}` prints something else.',
    'Up to here, the same callbacks have run in the same order.',
  ],
  'parting.ends': ['Nothing more of the program runs.', ''],
};
