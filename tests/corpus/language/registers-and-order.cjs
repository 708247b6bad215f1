// Evaluation order where a variable is read and assigned within one expression.
const show = (label, run) => {
  try {
    console.log(label, JSON.stringify(run()));
  } catch (error) {
    console.log(label, `${error.name}: ${error.message}`);
  }
};
const fail = () => {
  throw new Error('stop');
};

show('left operand', (a = 1) => a + (a = 10) + a++ + a);
show('compound', (a = 1) => ((a += a += 2), a));
show('comparison', (a = 1) => (a < (a = 5) ? 'before' : 'after'));
show('object of a store', (o = {}, first = o) => ((o.x = o = { y: 1 }), [first, o]));
show('key of a store', (i = 0, list = []) => ((list[i] = i = 2), (list[i++] = i++), list));
show('object of a load', (o = [1, 2]) => o[((o = [3, 4]), 1)]);
show('arguments', (a = 1) => Array.of(a, (a = 2), a++, a));
show('callee', (f = () => 'old') => f((f = () => 'new')));
show('postfix into itself', (a = 1) => ((a = a++), a));
show('logical into itself', (a = 1, b = 0) => ((a = b || a), a));
show('literal into itself', (a = 1) => ((a = { a, list: [a, ...[a]] }), (a = `${typeof a}${a.a}`), a));
show('pattern from itself', (a = { a: 1, b: 2 }, b) => (({ a, b } = a), [a, b]));
show('switch subject', (a = 1) => {
  switch (a) {
    case (a = 2):
      return 'changed';
    case 1:
      return 'kept';
  }
});
show('half-built value', (a = 'kept') => {
  try {
    a = [1, ...fail()];
  } catch {}
  try {
    a = a.length > 0 ? { b: fail() } : 0;
  } catch {}
  return a;
});
show('dead zone on each turn', () => {
  for (let i = 0; i < 2; i++) {
    if (i === 1) x;
    let x = i;
  }
});
show('dead zone past a case', (a = 1) => {
  switch (a) {
    case 0:
      let x = 1;
    case 1:
      x = 2;
  }
});
show('let starts undefined on each turn', (seen = []) => {
  for (let i = 0; i < 2; i++) {
    let x;
    seen.push(x);
    x = i;
  }
  return seen;
});
show('dead zone of parameters', (a = b, b = 1) => a);
show('dead zone of a loop subject', () => {
  for (const x of [x]);
});
show('binding per turn', (closures = []) => {
  for (let i = 0, first = () => i; i < 3; closures.push(() => i), i++) closures.push(first);
  return closures.map((get) => get());
});
show('counting loops', () => {
  let i = 0, j = 0.5, k = 0;
  for (; i <= 1000; i++);
  while (j < 10) j += 1;
  while (k++ < 1000);
  return [i, j, k, (() => k)()];
});
