const express = require('express');

const app = express();
const users = express.Router();
app.use((request, response, next) => {
  response.on('finish', () => console.log('log', request.method, request.originalUrl, response.statusCode));
  next();
});
app.use(express.json({ limit: 50 }), express.urlencoded({ extended: true }));
app.use('/files', express.static(__dirname));

users.param('id', (request, response, next, id) => next(id === '0' ? new Error('no such user') : undefined));
users.get('/:id', (request, response) => response.cookie('seen', '1').json({ ...request.params, ...request.query }));
users.post('/', (request, response) => setImmediate(() => response.status(201).send(request.body)));
app.use('/users', users);
app.get('/old', (request, response) => response.redirect('/users/7?from=old'));
app.use((error, request, response, _next) => response.status(error.status ?? 500).send(error.type ?? error.message));

const server = app.listen(0, async () => {
  const post = (type, body) => ({ method: 'POST', headers: { 'content-type': `application/${type}` }, body });
  for (const [route, options] of [
    ['/users/1?tags[]=a'],
    ['/users/0'],
    ['/users', post('json', '{"name":"Zoë"}')],
    ['/users', post('json', '{broken')],
    ['/users', post('json', `"${'x'.repeat(60)}"`)],
    ['/users', post('x-www-form-urlencoded', 'a[b]=c')],
    ['/old'],
    ['/files/express-routers.cjs', { headers: { range: 'bytes=0-12' } }],
    ['/missing'],
  ]) {
    const response = await fetch(`http://localhost:${server.address().port}${route}`, options);
    console.log(response.status, response.headers.get('content-type'), await response.text());
  }
  server.close(() => console.log('closed'));
});
