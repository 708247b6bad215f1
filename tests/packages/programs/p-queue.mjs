import PQueue from 'p-queue';

const queue = new PQueue({ concurrency: 1 });
queue.addEventListener('idle', () => console.log('idle'));
for (const [name, priority] of Object.entries({ first: 0, low: 0, high: 5 })) {
  const task = async () => {
    await new Promise(setImmediate);
    return name;
  };
  queue.add(task, { priority }).then((result) => console.log(result, 'left', queue.size));
}
await queue.onIdle();
await queue.add(() => new Promise(() => {}), { timeout: 10 }).catch((error) => console.log(error.name));
