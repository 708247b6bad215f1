const { AsyncLocalStorage } = require('async_hooks');
const channels = require('diagnostics_channel');
const { EventEmitterAsyncResource } = require('events');
const { PerformanceObserver } = require('perf_hooks');

const storage = new AsyncLocalStorage();
const emitter = storage.run('made', () => new EventEmitterAsyncResource({ name: 'Queue' }));
emitter.on('job', () => console.log(storage.getStore()));
storage.run('emitted', () => emitter.emit('job'));

channels.subscribe('orders', (message, name) => console.log(name, message));
channels.channel('orders').publish({ id: 1 });

new PerformanceObserver((list) => console.log(list.getEntries().map(({ name, detail }) => [name, detail]))).observe({
  entryTypes: ['function'],
});
console.log(performance.timerify(Math.max)(1, 2));

console.log(require('util').parseEnv('B="x\\ny" # note\n# comment\nexport A = 1 \nC=\'#\''));
console.log(process.listenerCount('warning'), process.emit('warning', new Error('printed')));
