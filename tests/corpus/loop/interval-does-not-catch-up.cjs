// An interval that was blocked for several periods fires once, not once for each.
let runs = 0;
const interval = setInterval(() => runs++, 50);
for (const until = Date.now() + 220; Date.now() < until; );
setImmediate(() =>
  setImmediate(() => {
    clearInterval(interval);
    console.log(runs);
  }),
);
