// A throw in the unhandledRejection listener is an uncaught exception.
process.on('uncaughtException', (error) => console.log('handler', error.message));
process.on('unhandledRejection', (reason) => {
  throw new Error(`about ${reason}`);
});
Promise.reject('first');
Promise.reject('second');
setTimeout(() => console.log('timer'), 50);
