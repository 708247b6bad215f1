function busy(ms) {
  const until = Date.now() + ms;
  while (Date.now() < until);
}

setTimeout(() => console.log('A, due at 20'), 20);
setTimeout(() => console.log('B, due at 30'), 30);
busy(20);
setTimeout(() => console.log('C, due at 40'), 20);
busy(30);
