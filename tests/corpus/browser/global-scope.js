// In a classic script, var and function declarations are properties of the window, and some names are taken.
var count = 1;
let hidden = 2;
function who() {
  return this === window;
}
console.log(window.count, window.hidden, typeof window.who, who(), this === globalThis, self === top);
const user = { name: 'Ada', plain() { return this.name; }, arrow: () => this.name };
const { plain } = user;
console.log(JSON.stringify([user.plain(), user.arrow(), plain()]));
var name = 42;
var status = [1, 2];
var length = 10;
console.log(typeof name, status, length, typeof inner, outer.firstChild === inner);
setTimeout(user.plain, 0);
setTimeout(function () {
  'use strict';
  console.log(this === window, this.name);
});
setTimeout((a, b) => console.log(a, b), 0, 'extra', 'arguments');
setTimeout("console.log('from a string', count)");
setTimeout(console.log('called at once'), 0);
for (var i = 0; i < 2; i++) setTimeout(() => console.log('var', i));
console.log(String(window), window instanceof Window, window instanceof EventTarget, 'fetch' in window, typeof Worker);
console.log(typeof module, typeof exports, typeof __dirname, typeof Buffer, typeof SharedArrayBuffer);
