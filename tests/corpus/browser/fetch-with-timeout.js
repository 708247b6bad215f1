// Requests in parallel and in a race with a timer.
const timeout = (ms) => new Promise((_, reject) => setTimeout(() => reject(new Error('timed out')), ms));
async function load(url) {
  try {
    const response = await Promise.race([fetch(url), timeout(1500)]);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
  } catch (error) {
    return error.message;
  } finally {
    console.log('finally');
  }
}
Promise.all(['a.json', './b/c.json?x=1'].map(load)).then((messages) => console.log(messages.join()));
console.log(fetch('d.json') instanceof Promise, String(fetch('e.json')));
