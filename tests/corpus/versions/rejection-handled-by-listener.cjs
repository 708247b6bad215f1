// A rejection that an earlier listener call has handled is still reported since Node 22.
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  second.catch(() => console.log('caught'));
});
process.on('rejectionHandled', () => console.log('handled'));
Promise.reject('first');
const second = Promise.reject('second');
