// What becomes of a promise rejected after the loop has ended.
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('exit', () => {
  Promise.reject('late');
  Promise.resolve().then(() => console.log('then'));
});
