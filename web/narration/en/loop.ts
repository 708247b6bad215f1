/** The event loop: phases, timers, immediates, the thread pool and I/O. */

import type { Catalogue } from '../catalogue.ts';

const immediateQueued = '`{api}` puts `{callback}` in the check queue.';

export const loop: Catalogue = {
  'phase.timers': [
    'The loop enters the timers phase.',
    'It reads the clock, and runs the timers that are due by then.',
  ],
  'phase.pending': [
    'The loop enters the pending phase.',
    'It runs I/O callbacks that were put off earlier, such as that of a socket that has finished shutting down.',
  ],
  'phase.idle': ['The loop passes idle and prepare.', 'Node uses these for its own housekeeping.'],
  'phase.poll': [
    'The loop enters the poll phase.',
    'Here it collects finished I/O. It waits for more only if nothing else is ready to run.',
  ],
  'phase.check': [
    'The loop enters the check phase.',
    'It comes right after poll, and runs the `setImmediate` callbacks.',
  ],
  'phase.close': [
    'The loop enters the close phase.',
    'Handles that were closed, such as sockets, get their last callback.',
  ],
  'poll.waitsForTimer': [
    'The loop sleeps for {ms} ms, until the next timer.',
    'Nothing is ready, so it waits in poll without using the processor. I/O would wake it sooner.',
  ],
  'poll.waitsForIo': [
    'The loop sleeps for {ms} ms, until I/O wakes it.',
    'Nothing is ready, so it waits in poll while the work goes on outside this thread.',
  ],

  'schedule.timerList': [
    '`{api}` starts a {delay} ms timer for `{callback}`.',
    'The delay is a minimum: the callback runs in the first timers phase after it has passed.',
  ],
  'timer.clamped': [
    '`{api}` starts a {delay} ms timer for `{callback}`.',
    'Node turns a delay of {asked} into {delay} ms. Even then, the callback has to wait for a timers phase.',
  ],
  'timer.repeats': [
    '`{callback}` goes back among the timers, for another {delay} ms.',
    'An interval counts from the start of its last run, and never catches up on runs that it missed.',
  ],
  'schedule.timerList!internal': [
    '`{api}` starts a {delay} ms timer of its own.',
    'It is an ordinary timer, and fires in the first timers phase after its delay has passed.',
  ],
  'timer.refreshed!internal': ['`{api}` starts its timer again.', 'The timer waits its full {delay} ms from now.'],
  'timer.refreshed': [
    'The timer of `{callback}` starts again.',
    '`refresh()` makes it wait its full {delay} ms from now.',
  ],
  'move.timerList': ['`{callback}` goes back among the timers.', 'It waits {delay} ms before it is due again.'],
  'move.timers': [
    'The {delay} ms timer of `{callback}` is due.',
    'A timer never interrupts anything: it is noticed only when the loop comes round to look.',
  ],
  'start.timer': [
    '`{callback}` runs in the timers phase.',
    'Its delay has passed and the stack is empty. Timers with the same delay run in the order they were set.',
  ],
  'start.timer!internal': [
    'The timer of `{callback}` fires.',
    'It runs Node’s own code, which may settle a promise or call your listeners.',
  ],
  'start.timerSameList': [
    '`{callback}` runs ahead of a timer that was due earlier.',
    'Node keeps one list for each delay, and runs all that are due in one list before it turns to the next.',
  ],

  'schedule.check': [immediateQueued, 'It runs when the loop reaches the check phase, right after poll.'],
  'schedule.check#poll': [
    immediateQueued,
    'From here the loop reaches check before it looks at timers again, so this beats any timer that is set beside it.',
  ],
  'schedule.check#timer': [
    immediateQueued,
    'It waits for the next check phase, which comes after the timers that are already due.',
  ],
  'schedule.check#immediate': [
    immediateQueued,
    'The check phase runs only what was queued when it began, so this one waits for the next turn of the loop.',
  ],
  'schedule.check!internal': [
    'Node queues an immediate of its own.',
    'It holds none of your code, but it makes the loop go on to a check phase.',
  ],
  'start.immediate!internal': [
    'An immediate of Node’s own runs.',
    'It takes its turn in the check queue like any other.',
  ],
  'start.immediate': [
    '`{callback}` runs in the check phase.',
    'Immediates run in the order they were queued, once the loop has looked for I/O.',
  ],

  'schedule.pool': [
    '`{api}` hands `{awaited}` to pool thread {slot}.',
    'The work goes on beside your code. `{callback}` waits until the loop collects the result in poll.',
  ],
  'schedule.poolQueue': [
    '`{api}` has to wait for a pool thread.',
    'Every thread that may take `{awaited}` is busy, so it cannot even start until one is free.',
  ],
  'move.pool': [
    'Pool thread {slot} takes up `{awaited}` for `{callback}`.',
    'Requests start in the order they were made, as threads come free.',
  ],
  'move.poolQueue': [
    '`{awaited}` has to wait for a pool thread.',
    'No thread is free for it, so `{callback}` stands in line.',
  ],
  'pool.nextTrip': [
    '`{api}` goes back to the pool for `{awaited}`.',
    'One call can take several trips, and each needs another turn of the loop.',
  ],
  'schedule.system': [
    '`{api}` leaves `{callback}` waiting in the operating system.',
    'No thread is tied up meanwhile: the system tells the loop, in poll, when something happens.',
  ],
  'move.system': ['`{callback}` goes back to waiting in the operating system.', 'Its handle is still open.'],
  'schedule.poll': ['`{callback}` is ready in the poll phase.', 'The operating system has reported an event for it.'],
  'move.poll': ['`{callback}` is ready in the poll phase.', 'What it was waiting for has happened.'],
  'move.poll<pool': [
    'The pool has finished `{awaited}` for `{callback}`.',
    'A pool thread never runs JavaScript. It hands the result back, and the loop takes it up in poll.',
  ],
  'start.poll': [
    '`{callback}` runs in the poll phase.',
    'I/O callbacks run on the main thread, one at a time, in the order that their results were collected.',
  ],
  'start.poll!internal': [
    'Node takes up a result for `{api}`.',
    'This is Node’s own code, which decides whether there is more to do before yours is called.',
  ],
  'start.poll!internal=*': [
    'Node collects the result of `{awaited}` for `{api}`.',
    'This is Node’s own code. It makes the call’s next trip to the pool, or passes the result on.',
  ],
  'start.poll!internal=getaddrinfo': [
    'The name lookup of `{api}` is over.',
    'It held a pool thread, because the system’s resolver blocks. A connection needs the address, but no thread.',
  ],
  'schedule.pending': [
    '`{callback}` is put off to the pending phase.',
    'The operation is over, but its callback is never called from inside the call that began it.',
  ],
  'move.pending': [
    '`{callback}` is put off to the pending phase.',
    'The operation is over, and its callback waits for the loop.',
  ],
  'start.pending': [
    '`{callback}` runs in the pending phase.',
    'Its I/O finished earlier, and the callback was put off until now.',
  ],
  'schedule.close': [
    '`{callback}` waits for the close phase.',
    'A handle is released at the end of the loop’s turn, not at once.',
  ],
  'move.close': [
    '`{callback}` waits for the close phase.',
    'A handle is released at the end of the loop’s turn, not at once.',
  ],
  'start.close': [
    '`{callback}` runs in the close phase.',
    'Unlike the other queues, this one runs the last closed handle first.',
  ],

  'start.afterThrow': [
    '`{callback}` runs ahead of any waiting ticks and microtasks.',
    'The callback before it threw, so Node skipped the round of ticks and microtasks that would have followed.',
  ],
  'start.noCheckpoint': [
    '`{callback}` runs ahead of any waiting ticks and microtasks.',
    'Node 10 finishes a whole batch of timers or immediates first. Since Node 11 they run after every callback.',
  ],
};
