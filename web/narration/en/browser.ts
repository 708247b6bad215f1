/** The browser's event loop, and the sentences that would be untrue there. */

import type { Catalogue } from '../catalogue.ts';

export const browser: Catalogue = {
  'phase.task': [
    'The event loop picks a task.',
    'Each turn is one task, then all the microtasks, then perhaps a frame.',
  ],
  'phase.render': ['The browser renders a frame.', 'It can do so only between tasks, once no microtask is left.'],
  'phase.idlePeriod': ['The browser has time to spare.', 'No task is ready, and the next frame is not due yet.'],
  'schedule.tasks': [
    '`{api}` queues `{callback}` as a task.',
    'It runs in a later turn of the loop, after all the microtasks.',
  ],
  'move.tasks': [
    '`{callback}` is queued as a task.',
    'What it was waiting for has happened, and now it waits for its turn.',
  ],
  'start.task': [
    '`{callback}` runs as a task.',
    'The stack and the microtask queue are empty, so the loop can start its next turn.',
  ],
  'schedule.render': [
    '`{api}` keeps `{callback}` for the next frame.',
    'It runs just before the browser paints, about 60 times a second.',
  ],
  'start.animationFrame': [
    '`{callback}` runs before the frame is painted.',
    'One that is requested now waits for the frame after this.',
  ],
  'output.stdout#animationFrame': [
    'The program prints `{text}`.',
    'This line runs in a frame callback, so the page has not been painted for this frame yet.',
  ],
  'schedule.idle': [
    '`{api}` keeps `{callback}` for an idle moment.',
    'It runs when the browser has nothing more urgent to do.',
  ],
  'start.idleCallback': [
    '`{callback}` runs while the browser is idle.',
    'No task is waiting, and there is time before the next frame.',
  ],
  paint: ['The page is painted.', 'Changes to the document become visible only now.'],
  'listener.added': [
    '`{callback}` starts listening for `{awaited}`.',
    'Nothing runs yet. The browser calls it each time that event is dispatched.',
  ],
  'listener.removed': ['`{callback}` stops listening.', 'It will not hear `{awaited}` again.'],
  'listener.removed!internal': ['The browser drops its task for `{callback}`.', 'Nothing waits for it any more.'],
  'start.listener': [
    'The browser calls the listener `{callback}`.',
    'None of your code is below it on the stack, so its microtasks run as soon as it returns, before any other listener.',
  ],
  'output.stdout#listener': [
    'The program prints `{text}`.',
    'This line runs in a listener, inside the task that dispatches its event.',
  ],
  'visitor.click': [
    'You click `{target}`, and the browser queues a task.',
    'A click cannot interrupt running code. It waits for the loop’s next turn.',
  ],
  'fetch.starts': [
    'The browser waits for `{callback}` from the network.',
    'It does that in the background, and queues a task when it has come.',
  ],
  'page.rests': ['Nothing is left to run.', 'A page does not exit: it waits for you, or for its next event.'],

  'schedule.tasks!internal': [
    'The browser queues a task for `{callback}`.',
    'It runs in a later turn of the loop, after all the microtasks.',
  ],
  'move.tasks!internal': [
    'The browser queues a task for `{callback}`.',
    'What it was waiting for has happened, but your code learns of it only when that task runs.',
  ],
  'start.task!internal': [
    'The browser runs its task for `{callback}`.',
    'It fires the event or settles the promise that your code is waiting for.',
  ],
  'schedule.system@browser': [
    '`{api}` leaves a `{callback}` waiting.',
    'A port delivers its messages one by one, and only once it has been started.',
  ],
  'cancel<tasks': ['`{callback}` is taken out of the task queue.', 'It was ready, but now it never runs.'],
  'schedule.timerList@browser': [
    '`{api}` starts a {delay} ms timer for `{callback}`.',
    'The delay is a minimum: when it has passed, the callback is queued as a task.',
  ],
  'timer.clamped@browser': [
    '`{api}` starts a {delay} ms timer for `{callback}`.',
    'The browser raises the delay of deeply nested timers, here from {asked} ms.',
  ],
  'start.timer@browser': ['`{callback}` runs as a task.', 'Its delay has passed, and the microtask queue is empty.'],
  'order.listeners': [
    '`{first}` runs before `{second}`.',
    'An event goes down to its target and bubbles back up. At each stop, listeners run in the order they were added.',
  ],
  'order.betweenListeners': [
    '`{first}` runs before `{second}`.',
    'The browser dispatched this event, so the stack is empty after each listener, and microtasks run in between.',
  ],
  'order.notQueued': [
    '`{first}` runs before `{second}`.',
    'The timer of `{second}` was not in the task queue yet. Only a timer with no delay joins it at once.',
  ],
  'uncaught@browser': ['Nothing catches `{error}`.', 'The browser reports it and goes on with the next callback.'],
  'unhandledRejection@browser': [
    'A promise was rejected with `{error}`, and nothing handles it.',
    'The browser reports it after the microtasks, and the page goes on.',
  ],
};
