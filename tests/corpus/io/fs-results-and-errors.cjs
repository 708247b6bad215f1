// The same operations in all three styles give the same results and errors.
const fs = require('fs');
const { promisify } = require('util');

const styles = {
  sync: async (name, ...args) => fs[`${name}Sync`](...args),
  callback: (name, ...args) => promisify(fs[name])(...args),
  promise: (name, ...args) => fs.promises[name](...args),
};
const steps = [
  ['mkdir', 'top'], ['mkdir', 'top'], ['mkdir', 'top/a/b'], ['writeFile', 'top/f.txt', 'héllo'], ['appendFile', 'top/f.txt', Buffer.from('!')],
  ['readFile', 'top/f.txt'], ['readFile', 'top/f.txt', 'hex'], ['readFile', 'top'], ['readFile', 'top/f.txt/x'], ['readFile', {}],
  ['readFile', 'top/f.txt', 'klingon'], ['writeFile', 'top/f.txt', 'x', { flag: 'wx' }], ['writeFile', 'top/g', 5],
  ['copyFile', 'top/f.txt', 'top/g'], ['copyFile', 'top/f.txt', 'top/g', fs.constants.COPYFILE_EXCL], ['truncate', 'top/g', 1],
  ['readFile', 'top/g', { encoding: 'utf8' }], ['rename', 'top/none', 'top/h'], ['symlink', 'g', 'top/l'], ['readlink', 'top/l'],
  ['mkdir', 'top/d'], ['writeFile', 'top/d/e', ''], ['readFile', 'top/d/e'], ['readdir', 'top', { recursive: true }],
  ['readdir', 'top/d', { withFileTypes: true }], ['readdir', 'none'], ['access', 'none'], ['stat', 'none'], ['unlink', 'top/d'],
  ['rmdir', 'top'], ['rm', 'top'], ['rm', 'none'], ['rm', 'none', { force: true }], ['rm', 'top', { recursive: true }], ['readdir', 'top'],
];

(async () => {
  for (const [style, run] of Object.entries(styles)) {
    for (const step of steps) {
      const outcome = await Promise.resolve().then(() => run(...step)).catch((error) => `${error.message} ${JSON.stringify(error)}`);
      console.log(style, step[0], outcome);
    }
  }
  const handle = await fs.promises.open('handle.txt', 'w+');
  console.log(await handle.write('one\ntwo\n'), await handle.read(Buffer.alloc(3), 0, 3, 4));
  const stats = await handle.stat();
  console.log(stats.size, stats.isFile(), stats.mtime instanceof Date, Object.keys(stats));
  await handle.close();
  await handle.readFile().catch((error) => console.log(handle.fd, error.code, error.message));
  for await (const line of (await fs.promises.open('handle.txt')).readLines()) console.log(line);
  fs.readFile('none', (error) => console.log(error));
})();
