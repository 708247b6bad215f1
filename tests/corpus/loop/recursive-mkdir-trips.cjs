// A recursive mkdir makes a trip for each level on the way up and on the way down.
const fs = require('fs');

function count(paths) {
  if (paths.length === 0) return;
  let turns = 0;
  let isDone = false;
  fs.mkdir(paths[0], { recursive: true }, () => (isDone = true));
  (function turn() {
    if (isDone) {
      console.log(paths[0], turns);
      return count(paths.slice(1));
    }
    turns++;
    for (const until = Date.now() + 25; Date.now() < until; );
    setImmediate(turn);
  })();
}
count(['a', 'a', 'a/b/c']);
