// With no listener for it, a rejection is raised as an uncaught exception, wrapped unless it has a stack.
process.on('uncaughtException', (error, origin) => console.log(origin, error.name, error.code, error.message));
Promise.reject(new RangeError('an error'));
Promise.reject({ plain: true });
Promise.reject('text');
setImmediate(() => console.log('immediate'));
