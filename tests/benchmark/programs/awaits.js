async function double(n) {
  return n * 2;
}

async function* count(limit) {
  for (let i = 0; i < limit; i++) yield i;
}

async function run() {
  let total = 0;
  for (let i = 0; i < 100_000; i++) total += await double(i);
  for await (const n of count(30_000)) total += n;
  let chain = Promise.resolve(0);
  for (let i = 0; i < 50_000; i++) chain = chain.then((n) => n + 1);
  return total + (await chain);
}
run().then((total) => console.log(String(total)));
