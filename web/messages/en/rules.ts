/** The five rules, for Node and for the browser. A `name` must fit a fifth of the player's width, on two lines. */
export default {
  'rules.title': 'The five rules',
  'rules.summary': 'Nearly every order follows from these.',
  'rules.intro': 'Play the program, or paste your own. The rule in force lights up at each step.',

  'rules.node.1.name': 'The script runs to its end',
  'rules.node.1.text': 'Nothing interrupts running code. Whatever it schedules waits until the call stack is empty.',
  'rules.node.2.name': 'Ticks, then microtasks',
  'rules.node.2.text':
    'Node drains the nextTick queue, then the microtask queue, and repeats until both are empty. An ES module starts inside a microtask, so there the microtasks go first.',
  'rules.node.3.name': 'The loop visits its phases',
  'rules.node.3.text':
    'Timers, pending callbacks, idle and prepare, poll, check, close. Each phase runs its own kind of callback.',
  'rules.node.4.name': 'Drain after every callback',
  'rules.node.4.text':
    'Ticks and microtasks drain again after each callback, even in the middle of a phase. Node 10 waited for the end of the batch.',
  'rules.node.5.name': 'Wait in poll, or exit',
  'rules.node.5.text':
    'Poll sleeps until I/O arrives or a timer is due. With nothing left to wait for, the process exits.',

  'rules.browser.1.name': 'The script runs to its end',
  'rules.browser.1.text': 'Nothing interrupts running code. Whatever it schedules waits until the call stack is empty.',
  'rules.browser.2.name': 'Then all microtasks',
  'rules.browser.2.text': 'The browser drains the microtask queue, including the microtasks that are added meanwhile.',
  'rules.browser.3.name': 'One task, perhaps a frame',
  'rules.browser.3.text': 'The loop takes one task at a time. Between tasks it draws a frame, if one is due.',
  'rules.browser.4.name': 'Drain after every callback',
  'rules.browser.4.text': 'Microtasks drain again whenever a callback leaves the stack empty.',
  'rules.browser.5.name': 'Wait for more',
  'rules.browser.5.text':
    'With nothing to do, the page sleeps until a timer, an answer or a person wakes it. It never exits.',
};
