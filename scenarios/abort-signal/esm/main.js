import timers from 'node:timers/promises';

async function job(name, signal) {
  try {
    await timers.setTimeout(300, null, { signal });
    console.log(name, 'finished');
  } catch (error) {
    console.log(name, 'stopped by', error.cause.name);
  }
}

const controller = new AbortController();
controller.signal.onabort = () => console.log('abort event');

job('A', controller.signal);
job('B', AbortSignal.timeout(100));

controller.abort();
console.log('abort returned');
