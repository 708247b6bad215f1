const start = Date.now();

setTimeout(function onTimeout() {
  const late = Date.now() - start >= 100;
  console.log('10 ms timer waited 100 ms:', late);
}, 10);

while (Date.now() - start < 100) {
  // Nothing else can run meanwhile.
}

console.log('done spinning');
