/** The program's own code: statements, calls, output, modules, errors and exit. */

import type { Catalogue } from '../catalogue.ts';

const prints = 'The program prints `{text}`.';

export const program: Catalogue = {
  decimalSeparator: ['.', ''],
  empty: ['Nothing has run.', ''],
  statement: [
    'Line {line} runs: `{code}`',
    'It is ordinary synchronous code, so it runs at once and nothing can interrupt it.',
  ],
  call: [
    '`{callback}` is called and goes on the stack.',
    'A plain call uses no queue: the caller waits until it returns.',
  ],
  return: ['`{callback}` returns and leaves the stack.', 'Its caller carries on from where it made the call.'],
  'call.resumes': [
    '`{callback}` resumes, and goes back on the stack.',
    'It goes on from where it was paused, with its variables as it left them.',
  ],
  unwind: [
    'An error is thrown out of `{callback}`.',
    'An async function turns it into a rejected promise. From any other, it goes down the stack until it meets a `try`.',
  ],
  'output.stdout': [prints, 'Printing does not wait in any queue: it happens as the line runs.'],
  'output.stdout#script': [prints, 'This is the script itself, which runs to its end before any callback gets a turn.'],
  'output.stdout#tick': [prints, 'This line runs in a tick, so waiting microtasks and the event loop come after it.'],
  'output.stdout#tickAfterMicrotasks': [
    prints,
    'This line runs in a tick that had to wait for the microtasks. The event loop comes after it.',
  ],
  'output.stdout#microtask': [prints, 'This line runs in a microtask. The event loop moves on only when none is left.'],
  'output.stdout#timer': [prints, 'This line runs in a timer’s callback, which began only once the stack was empty.'],
  'output.stdout#poll': [prints, 'This line runs in an I/O callback, on the same thread as the rest of your code.'],
  'output.stdout#immediate': [prints, 'This line runs in an immediate, in the check phase.'],
  'output.stdout#close': [prints, 'This line runs in the close phase, after the immediates of the same turn.'],
  'output.stdout#noCheckpoint': [
    prints,
    'Node 10 is still in its batch, so the ticks and microtasks that are waiting come after this line.',
  ],
  'output.stdout#processEvent': [
    prints,
    'This line runs in a listener on `process`, which Node calls directly and not from a queue.',
  ],
  'output.stdout#moduleJob': [
    prints,
    'This is the module’s top level, which runs to its end, or to an `await`, before any callback gets a turn.',
  ],
  'output.stderr': [
    '`{text}` is written to stderr.',
    'Errors and warnings go to a stream of their own, apart from stdout.',
  ],
  repeats: [
    'More statements run in the same way: {count}.',
    'They schedule nothing and print nothing, so they are shown as one step.',
  ],
  blocked: [
    'The thread is blocked for {ms} ms.',
    'While this code keeps the stack busy, no callback can run, not even a timer that is overdue.',
  ],
  'blocked.call': [
    '`{name}` blocks the thread for {ms} ms.',
    'A synchronous call does its work on this thread, so every callback has to wait for it.',
  ],

  'start.script': [
    '`{callback}` starts to run.',
    'The script runs from top to bottom. Whatever it schedules has to wait until it has finished.',
  ],
  'start.moduleJob': [
    '`{callback}` starts to run, inside a microtask.',
    'Node loads an ES module with promises, so its top level runs while the microtask queue is being emptied.',
  ],
  'module.runs': [
    'The top level of `{callback}` runs.',
    'A module runs once, when it is first needed, and before the code that depends on it goes on.',
  ],
  'module.done': ['`{callback}` has run.', 'Its exports are ready, and are kept for everyone who asks for it later.'],
  'module.cached': [
    '`{name}` comes from the cache.',
    'A module runs only once. Everyone who asks for it later gets the same exports.',
  ],
  'module.cycle': [
    '`{name}` is still loading: this is a cycle.',
    'It is not run again. The caller gets its exports as they are so far, which may be incomplete.',
  ],
  'schedule.microtasks:import': [
    '`import()` starts to load `{callback}`.',
    'It only returns a promise. The module never runs during the call, but in a later microtask.',
  ],
  'start.microtask:import': [
    '`{callback}` is loaded, and its top level runs.',
    'The loader works through microtasks of its own, which are not shown. The module runs in one of them.',
  ],
  'schedule.promises:await': [
    '`{callback}` will run once that module has reached its end.',
    'It stands for the modules that import it, which have to wait. The others go on.',
  ],
  'start.microtask:await': [
    '`{callback}` runs from the microtask queue.',
    'That module has ended, so the importers that waited only for it run now.',
  ],

  finish: ['`{callback}` is done, and the stack is empty.', 'Only now can anything else run.'],
  'finish!internal': ['The runtime’s own code is done, and the stack is empty.', 'Only now can anything else run.'],
  'finish.paused': [
    '`{callback}` is paused at its `await`, and the stack is empty.',
    'An `await` does not block the thread: other callbacks can run meanwhile.',
  ],
  'finish.paused#moduleJob': [
    '`{callback}` waits for a top-level `await`, and the stack is empty.',
    'The `await` may be in a module that it imports: an importer runs only once all of those have finished.',
  ],
  'finish.threw': [
    '`{callback}` throws, and the stack is empty.',
    'No `try` can catch the error now: the code that scheduled this callback left the stack long ago.',
  ],
  'finish.threw#script': ['`{callback}` throws, and the rest of it never runs.', 'No `try` was around the error.'],
  'finish.threw#moduleJob': ['`{callback}` throws, and the rest of it never runs.', 'No `try` was around the error.'],
  'finish.threw#microtask': [
    '`{callback}` throws, and the stack is empty.',
    'In a promise callback or an async function, that rejects its promise. Anywhere else the error is uncaught.',
  ],
  'finish.nextTick': [
    '`{callback}` is done, and ticks are waiting.',
    'Node runs the nextTick queue first, then the microtasks, before the loop moves on.',
  ],
  'finish.nextTick!internal': [
    'Node’s own code is done, and ticks are waiting.',
    'The nextTick queue is emptied before the loop moves on.',
  ],
  'finish.nextTick#tick': [
    '`{callback}` is done.',
    'Another tick is waiting, and the nextTick queue is emptied completely.',
  ],
  'finish.nextTick#microtask': [
    '`{callback}` is done, and the microtask queue is empty.',
    'Node now looks at the nextTick queue again, and finds `{next}`.',
  ],
  'finish.nextTick#microtaskAfterModule': [
    '`{callback}` is done, and the microtask queue is empty.',
    'Only now does Node look at the nextTick queue, where `{next}` has been waiting.',
  ],
  'finish.nextTick#moduleJob': [
    '`{callback}` is done, and the microtask queue is empty.',
    'Node now looks at the nextTick queue, and finds `{next}`.',
  ],
  'finish.microtasks': [
    '`{callback}` is done, and microtasks are waiting.',
    'They all run before the event loop goes on to another callback.',
  ],
  'finish.microtasks!internal': [
    'The runtime’s own code is done, and microtasks are waiting.',
    'They all run before the event loop goes on to another callback.',
  ],
  'finish.microtasks#moduleJob': [
    '`{callback}` is done, but the microtask queue is not empty.',
    'The module ran as a microtask, so Node finishes that queue before it looks at any tick.',
  ],
  cancel: ['`{callback}` is cancelled.', 'It is taken out of the place where it was waiting, and will not run.'],
  'cancel<timerList': [
    'The timer of `{callback}` is cancelled.',
    'It will never fire, and the loop no longer waits for it.',
  ],
  'cancel<system': ['`{callback}` stops waiting.', 'Its handle is closed, so it no longer keeps the process alive.'],
  'cancel<promises': ['`{callback}` is skipped.', 'Its promise settled the other way, so it will never run.'],
  gauge: [
    'The buffer of `{callback}` reaches its high-water mark.',
    '`write` returns `false`: this is backpressure. The stream still takes more, but the writer should wait for `drain`.',
  ],
  ref: ['`{callback}` keeps the process alive again.', '`ref()` undoes `unref()`.'],
  unref: [
    '`{callback}` no longer keeps the process alive.',
    'After `unref()` it still runs when its time comes, but only if something else has kept the loop turning.',
  ],

  uncaught: [
    'Nothing catches `{error}`.',
    'Node hands it to the `uncaughtException` listeners. If there is none, the process ends and all queued work is dropped.',
  ],
  'uncaught.handled': [
    'A listener has taken `{error}`, so the process goes on.',
    'The rest of the callback that threw never runs.',
  ],
  unhandledRejection: [
    'A promise was rejected with `{error}`, and nothing handles it.',
    'Node checks once the ticks and microtasks are all done. A handler that is attached any later is too late.',
  ],
  'start.processEvent': [
    'Node emits `{api}` on `process`.',
    'Its listeners are called directly, without waiting in a queue.',
  ],
  'exit.natural': [
    'The process exits with code {code}.',
    'Nothing is left that keeps it alive. A pending promise does not, nor does a timer or handle after `unref()`.',
  ],
  'exit.called': [
    '`process.exit` ends the process with code {code}.',
    'It does not wait: whatever is still queued never runs.',
  ],
  'exit.fatal': [
    'The process exits with code {code}.',
    'An error went uncaught, so whatever is still queued never runs.',
  ],
  'exit.unsettled': [
    'The process exits with code {code}, in the middle of a top-level `await`.',
    'Nothing is left that could settle the promise, and a promise alone does not keep Node alive.',
  ],
};
