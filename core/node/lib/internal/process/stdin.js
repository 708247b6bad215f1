// `process.stdin`, which is a pipe: it holds what was piped to the command, or what the visitor types.

const { nextTick } = binding('process');
const { Handle } = require('internal/net/handle');
const { Socket } = require('internal/net/socket');

const handle = new Handle().attach(binding('handles').standardInput(), 'stdin', 'input');
const stdin = new Socket({ handle, writable: false, manualStart: true });
stdin.fd = 0;

/** Unlike other sockets it does not read ahead while paused, so it lets the process end. */
function stopReadingInput() {
  if (!stdin._handle?.reading || stdin.readableFlowing) return;
  stdin._readableState.reading = false;
  handle.setReading(false);
}

module.exports = stdin.on('pause', () => nextTick(stopReadingInput));
