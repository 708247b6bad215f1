// Every file operation by name. The file that holds one loads when it is first used.

const LIBRARIES = {
  descriptors: () => require('internal/fs/descriptors').operations,
  paths: () => require('internal/fs/paths').operations,
  wholeFiles: () => require('internal/fs/whole-files'),
  trees: () => require('internal/fs/trees').operations,
  copying: () => require('internal/fs/copying'),
};

const NAMES = {
  descriptors: [
    'close',
    'read',
    'write',
    'readv',
    'writev',
    'fstat',
    'ftruncate',
    'fsync',
    'fdatasync',
    'fchmod',
    'futimes',
  ],
  paths: [
    'open',
    'stat',
    'lstat',
    'access',
    'mkdir',
    'mkdtemp',
    'unlink',
    'rename',
    'copyFile',
    'link',
    'symlink',
    'readlink',
    'chmod',
    'utimes',
    'nativeRealpath',
  ],
  wholeFiles: ['readFile', 'writeFile', 'appendFile', 'truncate'],
  trees: ['readdir', 'opendir', 'rm', 'rmdir', 'realpath'],
  copying: ['cp'],
};

/** @type {Record<string, FsOperation>} */
const operations = {};
for (const [group, names] of Object.entries(NAMES)) {
  for (const name of names) operations[name] = (...args) => LIBRARIES[group]()[name](...args);
}

module.exports = { DESCRIPTOR_OPERATIONS: NAMES.descriptors, operations };
