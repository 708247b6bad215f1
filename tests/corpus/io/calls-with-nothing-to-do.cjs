// Some calls with nothing to move skip the pool. Each turn waits for the pool, so that a trip takes exactly one.
const fs = require('fs');
const crypto = require('crypto');

function measure(name, start) {
  return new Promise((resolve) => {
    let when = 'at once';
    let isDone = false;
    const turn = (count) => {
      for (const end = Date.now() + 15; Date.now() < end; );
      when = `in turn ${count}`;
      setImmediate(() => (isDone ? resolve() : turn(count + 1)));
    };
    const round = (count) => {
      when = `in round ${count}`;
      if (count < 12) queueMicrotask(() => round(count + 1));
      else turn(1);
    };
    setImmediate(() => {
      process.nextTick(() => (when = 'in a tick'));
      queueMicrotask(() => round(1));
      const done = () => {
        console.log(name, when);
        isDone = true;
      };
      const result = start(done);
      if (result instanceof Promise) result.then(done);
    });
  });
}

async function main() {
  const empty = Buffer.alloc(0);
  const fd = fs.openSync('file', 'w+');
  const handle = await fs.promises.open('file', 'r+');
  await measure('read', (done) => fs.read(fd, Buffer.alloc(4), 0, 0, null, done));
  await measure('write', (done) => fs.write(fd, empty, done));
  await measure('write of text', (done) => fs.write(fd, '', done));
  await measure('writev', (done) => fs.writev(fd, [], done));
  await measure('writeFile', (done) => fs.writeFile('file', '', done));
  await measure('readFile', (done) => fs.readFile('file', done));
  await measure('handle.read', () => handle.read(Buffer.alloc(4), 0, 0));
  await measure('handle.write', () => handle.write(empty));
  await measure('handle.write of text', () => handle.write(''));
  await measure('handle.writev', () => handle.writev([]));
  await measure('handle.writeFile', () => handle.writeFile(''));
  await measure('promises.writeFile', () => fs.promises.writeFile('file', ''));
  await measure('promises.readFile', () => fs.promises.readFile('file'));
  await measure('randomBytes', (done) => crypto.randomBytes(0, done));
  await measure('randomFill', (done) => crypto.randomFill(empty, done));
  await handle.close();
}

main();
