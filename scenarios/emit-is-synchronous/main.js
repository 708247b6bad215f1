const { EventEmitter } = require('node:events');

const door = new EventEmitter();
door.on('open', () => console.log('listener 1'));
door.on('open', () => console.log('listener 2'));

process.nextTick(() => console.log('tick'));
door.emit('open');
console.log('emit returned');

try {
  door.emit('error', new Error('jammed'));
} catch (error) {
  console.log('emit threw', error.message);
}
