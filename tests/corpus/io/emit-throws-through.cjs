// An 'error' event with no listener throws from emit, and ends the process if nothing catches it.
const { EventEmitter } = require('events');

class Job extends EventEmitter {
  run() {
    this.emit('start');
    process.nextTick(() => this.emit('error', new Error('failed')));
    return this;
  }
}
process.on('exit', (code) => console.log('exit', code));
new Job().on('start', () => console.log('in time')).run().on('start', () => console.log('too late'));
setImmediate(() => console.log('never'));
