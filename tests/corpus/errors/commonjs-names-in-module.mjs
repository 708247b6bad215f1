// Node adds advice when an ES module fails on one of CommonJS's variables.
process.on('uncaughtException', (error) => console.log(error.name, error.message));
require('node:fs');
