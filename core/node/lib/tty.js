// https://nodejs.org/docs/latest-v22.x/api/tty.html. A program's input and output are pipes, never a terminal.

module.exports = { isatty: () => false };
