function greet(name) {
  console.log('hello', name);
}

function greetAll() {
  greet('Ada');
  greet('Grace');
}

setTimeout(() => console.log('timeout'), 0);
greetAll();
console.log('end of script');
