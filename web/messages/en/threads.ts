/** The loops of workers and child processes, beside the main one. */
export default {
  'threads.worker': 'Worker {name}',
  'threads.process': 'Child {name}',
  'threads.command': 'Command: {name}',
  'threads.none': 'No worker or child process has started yet.',
  'threads.starting': 'starting',
  'threads.turn': 'turn {turn}',
  'threads.noLoop': 'It is not Node, so it has no event loop.',
  'threads.running': 'Running',
  'threads.ready': 'Ready',
  'threads.waiting': 'Waiting',
  'threads.others': '{count} more',
};
