// Each chained trip takes a turn of the loop. Blocking in every turn lets each trip finish in time for the next.
const fs = require('fs');

function count(name, start) {
  return new Promise((resolve) => {
    let turns = 0;
    let isDone = false;
    const turn = () => {
      if (isDone) return resolve(console.log(name, turns));
      turns++;
      for (const until = Date.now() + 25; Date.now() < until; );
      setImmediate(turn);
    };
    setImmediate(() => {
      start(() => (isDone = true));
      turn();
    });
  });
}

(async () => {
  await count('stat', (done) => fs.stat(__filename, done));
  await count('readFile', (done) => fs.readFile(__filename, done));
  await count('missing readFile', (done) => fs.readFile('missing', done));
  await count('promises.readFile', (done) => fs.promises.readFile(__filename).then(done));
  await count('writeFile', (done) => fs.writeFile('out.txt', 'text', done));
  await count('truncate', (done) => fs.truncate('out.txt', done));
  await count('mkdir', (done) => fs.mkdir('a/b/c', { recursive: true }, done));
})();
