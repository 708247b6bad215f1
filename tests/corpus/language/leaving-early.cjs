// Jumps that pass through `finally` clauses and open iterators.
const source = (name, onClose = () => ({})) => ({
  [Symbol.iterator]: () => ({ next: () => ({ value: name }), return: () => (console.log('close', name), onClose()) }),
});

function nested(exit) {
  let turns = 0;
  outer: for (const a of source('outer')) {
    if (turns++) return 'second turn';
    try {
      for (const b of source('inner')) {
        try {
          if (exit === 'continue') continue outer;
          if (exit === 'break') break outer;
          if (exit === 'return') return a + b;
          throw exit;
        } finally {
          console.log('inner finally');
        }
      }
    } catch (error) {
      console.log('caught', error);
    } finally {
      console.log('outer finally');
    }
  }
  return 'ended';
}
for (const exit of ['continue', 'break', 'return', 'throw']) console.log(exit, '->', nested(exit));

try {
  for (const item of source('failing', () => null.x)) {
    try {
      break;
    } catch {
      console.log('the body must not catch what closing throws');
    }
  }
} catch (error) {
  console.log(error.message);
}

function overridden(value = 1) {
  try {
    return value;
  } finally {
    value = 2;
    do {
      try {
        return 'dropped';
      } finally {
        break;
      }
    } while (true);
  }
}
console.log(overridden());

function* destructuring() {
  const [, second = yield] = { [Symbol.iterator]: () => ({ next: () => ({}), return: () => (console.log('closed'), {}) }) };
}
const generator = destructuring();
generator.next();
console.log(generator.return('early').value);

for (const text of ['1; try { 2 } finally { 3 }', '1; if (0) 2', '1; do { 2; continue } while (0)', '1; var a = 2', 'l: { 3; break l }']) {
  console.log(text, '->', eval(text));
}
