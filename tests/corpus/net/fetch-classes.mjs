// Headers, Request and Response by themselves.
const headers = new Headers({ B: ' 1 ', a: 2 });
headers.append('b', '3');
headers.append('Set-Cookie', 'x=1');
headers.append('Set-Cookie', 'y=2');
console.log(headers, [...headers], headers.get('none'), headers.has('A'));

const request = new Request('http://example.com/a', { method: 'post', body: '{"a":1}' });
const taken = new Request(request.clone(), { headers });
console.log(request, await taken.json(), request.bodyUsed, taken.bodyUsed);
console.log(new Response('x', { status: 201 }), Response.redirect('http://example.com').headers, Response.error().type);

let rounds = 0;
(function count() {
  if (++rounds < 30) queueMicrotask(count);
})();
Response.json({ a: 1 }).json().then((value) => console.log(value, rounds));
new Response(null).text().then((value) => console.log([value], rounds));
fetch('nonsense').catch((error) => console.log(error.message, rounds));
await new Promise((resolve) => setTimeout(resolve, 1));

const used = new Response('once');
await used.text();
await used.text().catch((error) => console.log(error.message));
for (const attempt of [
  () => used.clone(),
  () => new Headers({ 'a b': 1 }),
  () => new Headers({ a: '€' }),
  () => new Headers([[1]]),
  () => new Response('', { status: 1 }),
  () => new Response('a', { status: 204 }),
  () => Response.error().headers.set('a', 'b'),
]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
