// The head of a response comes in one task, and its body in another.
async function main() {
  const response = await fetch('data.json');
  console.log(response.ok, response.status, response.statusText, response.type, response.bodyUsed);
  const reading = response.json();
  let chain = Promise.resolve();
  for (let turn = 1; turn <= 12; turn++) chain = chain.then(() => turn % 6 || console.log('turn', turn));
  console.log(await reading, response.bodyUsed);
  await response.text().catch((error) => console.log(error.name));
  const missing = await fetch('/api/users');
  console.log(missing.ok, missing.statusText);
  await missing.json().catch((error) => console.log(error.name));
  console.log(await (await fetch('https://api.example.com/users', { method: 'POST', body: 'x' })).json());

  new Response('made here').text().then(console.log);
  new Response().text().then(() => console.log('no body'));
  queueMicrotask(() => console.log('microtask'));
}
main();
