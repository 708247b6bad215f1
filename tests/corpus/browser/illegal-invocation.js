// The window's functions cannot be borrowed by another object, and Node's timer methods are missing.
const attempts = {
  method: () => ({ later: setTimeout }).later(() => {}),
  frame: () => ({ later: requestAnimationFrame }).later(() => {}),
  microtask: () => ({ later: queueMicrotask }).later(() => {}),
  unbound: () => (0, document.getElementById)('inner'),
  unref: () => setTimeout(() => {}).unref(),
  event: () => new Event(),
  element: () => new HTMLElement(),
  base64: () => atob('*'),
};
for (const [name, attempt] of Object.entries(attempts)) {
  try {
    attempt();
    console.log(name, 'works');
  } catch (error) {
    console.log(name, error.name, name === 'method' ? error.message : '');
  }
}
