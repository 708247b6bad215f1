const first = 1;
module.exports = { first, second: first, 'third name': first, number: 4, last: first };
