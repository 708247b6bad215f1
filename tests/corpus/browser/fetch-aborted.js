// An abort rejects a fetch after the signal's listeners, and one that comes late rejects the reading of the body.
const controller = new AbortController();
const { signal } = controller;
fetch('slow', { signal }).catch((error) => console.log(error.name, error.message));
signal.onabort = () => queueMicrotask(() => console.log('microtask of the listener'));
controller.abort();
queueMicrotask(() => console.log('microtask after the abort'));
fetch('slow', { signal }).catch((error) => console.log('already aborted', error === signal.reason));

const late = new AbortController();
fetch('missing', { signal: late.signal })
  .then((response) => {
    late.abort();
    return response.text();
  })
  .then(() => console.log('read'), (error) => console.log('reading', error.name));
