// Storage holds strings, and the clock does not go back.
localStorage.clear();
localStorage.setItem('n', 1);
localStorage.flag = true;
console.log(typeof localStorage.getItem('n'), localStorage.flag, localStorage.getItem('none'), localStorage.length);
const start = performance.now();
setTimeout(() => console.log('late by the loop', performance.now() - start >= 30), 5);
while (performance.now() - start < 30);
console.log(location.protocol, typeof navigator.userAgent, structuredClone(new Map([[1, 2]])).get(1), btoa('a'));
