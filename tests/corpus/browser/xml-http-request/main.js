// The events of a request, with microtasks between them.
const request = new XMLHttpRequest();
request.onreadystatechange = () => {
  console.log('state', request.readyState, request.status);
  Promise.resolve().then(() => console.log('microtask'));
};
for (const type of ['loadstart', 'progress', 'loadend']) request.addEventListener(type, () => console.log(type));
request.onload = () => {
  console.log('load', request.response.answer);
  const second = new XMLHttpRequest();
  second.onabort = second.onloadend = (event) => console.log(event.type, second.readyState);
  second.open('GET', 'missing');
  second.send();
  second.abort();
  console.log(second.readyState);
};
request.open('GET', 'data.json');
request.responseType = 'json';
request.send();
console.log('sent');
