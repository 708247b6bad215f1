process.on('warning', (warning) => console.log(warning.message));
exports.early = 1;
require('./other.cjs');
exports.late = 2;
setImmediate(() => console.log(exports.never, Object.getPrototypeOf(exports) === Object.prototype, exports));
