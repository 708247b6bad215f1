console.log('greet.js runs');

exports.greet = function greet(name) {
  console.log('hello from', name);
};
