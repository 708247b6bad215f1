// Declaring one of CommonJS's own variables fails there, so the file is tried as an ES module.
const require = 'mine';
console.log(require, this);
