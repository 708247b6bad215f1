// WHATWG URLs, search parameters, the legacy API, querystring and path.
const path = require('path');
const querystring = require('querystring');
const url = require('url');

const base = 'http://a.example/b/c/d?q#h';
for (const text of [
  '', '#x', '?y', 'e', '../../../e', '/e/./f/..', '//o.example', '\\e', 'http:e', 'https:e', 'HTTP://A.Example:80/%7e b?"\'#`',
  'ws://u:p@h:8/', 'http://0x7f.1', 'http://1.2.3.256', 'http://[0:0:0:1:0:0:0:0]', 'http://[::1.2.3.4]:1', 'http://[1::2::3]',
  'http://bücher.example/é', 'http://a b', 'http://a:99999', 'http://', 'file:///a/../b', 'file://localhost/a', 'file:a',
  'mailto:a@b?c', 'data:text/plain,a b', 'x://H/a/../b', 'x:/a', 'x://h', 'node:fs', 'blob:https://a.example/1',
]) {
  const parsed = URL.parse(text, base);
  console.log(text, '->', parsed && [parsed.href, parsed.origin, parsed.host, parsed.pathname].join(' '));
}
try {
  new URL('/relative');
} catch (error) {
  console.log(error.name, error.message, { ...error });
}
const target = new URL(base);
Object.assign(target, { protocol: 'https', port: '8080x', username: 'a@', pathname: 'x y?', hash: '' });
target.searchParams.append('n', 'a b&é');
console.log(target.href, JSON.stringify(target), url.format(target, { auth: false }), url.urlToHttpOptions(target));
const params = new URLSearchParams('?b=1&a=%zz+%C3%A9&b=2&c');
params.set('b', 3);
params.sort();
console.log(params, `${params}`, params.keys(), Object.fromEntries(params), params.getAll('b'), params.has('c', ''), new URLSearchParams({}));

for (const text of ['http://u:p@A.example:81/a b?x=1&x=2#h', '/users?id=1', '/', 'mailto:a@b.example']) console.log(url.parse(text, true));
console.log(url.format({ protocol: 'https', hostname: 'a.example', pathname: 'p', query: { a: [1, 2] } }), url.resolve('/a/b', 'c'));
console.log(url.pathToFileURL('/a b/#%é').href, url.fileURLToPath('file:///a%20b'));
console.log(querystring.parse('a=1&a=2&b&c=%E2%82%AC+x'), querystring.stringify({ a: [1, 'é'], b: null, c: 'x y' }));

for (const text of ['', '.', '..', '/', '//a', 'a/', '/a/b.c.d/', '.rc', 'a/../..', '/../a//b/./', 'a.']) {
  console.log(JSON.stringify([path.normalize(text), path.dirname(text), path.basename(text, '.d'), path.parse(text), path.resolve('/r', text)]));
}
console.log(path.relative('/a/b/c', '/a/d'), path.format({ dir: 'a', name: 'b', ext: 'c' }), path.join('', ''));
