// A pool of two workers takes five tasks.
const path = require('path');
const { Worker } = require('worker_threads');

class Pool {
  constructor(size) {
    this.workers = Array.from({ length: size }, () => new Worker(path.join(__dirname, 'task.cjs')));
    this.idle = [...this.workers];
    this.queue = [];
  }

  run(input) {
    return new Promise((resolve, reject) => {
      this.queue.push({ input, resolve, reject });
      this.next();
    });
  }

  next() {
    if (this.idle.length === 0 || this.queue.length === 0) return;
    const worker = this.idle.pop();
    const { input, resolve, reject } = this.queue.shift();
    worker.once('message', ({ result, error }) => {
      if (error) reject(error);
      else resolve(result);
      this.idle.push(worker);
      this.next();
    });
    worker.postMessage(input);
  }

  close() {
    return Promise.all(this.workers.map((worker) => worker.terminate()));
  }
}

const pool = new Pool(2);
console.log(pool.workers.map((worker) => worker.threadId));
Promise.allSettled([10, 15, -1, 20, 5].map((n) => pool.run(n))).then(async (results) => {
  for (const { value, reason } of results) console.log(value ?? `${reason.name}: ${reason.message}`);
  console.log((await pool.close()).length, 'closed');
});
