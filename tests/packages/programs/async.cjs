const async = require('async');

async.waterfall(
  [(done) => setImmediate(done, null, 2), (n, done) => process.nextTick(done, null, n * 21)],
  (error, answer) => {
    console.log('waterfall', error, answer);
    const queue = async.queue(async (task) => console.log('task', task), 2);
    queue.drain(async () => {
      console.log('drained');
      console.log(await async.mapLimit([1, 2, 3], 2, async (n) => n * n));
      await async.retry(2, (done) => done(new Error('still failing'))).catch(({ message }) => console.log(message));
    });
    queue.push(['a', 'b', 'c']);
  },
);
console.log('sync');
