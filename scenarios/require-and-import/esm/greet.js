console.log('greet.js runs');

export function greet(name) {
  console.log('hello from', name);
}
