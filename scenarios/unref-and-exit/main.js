let beats = 0;

const heartbeat = setInterval(function beat() {
  console.log('beat', ++beats);
  if (beats === 3) clearInterval(heartbeat);
}, 200);
heartbeat.unref();

setTimeout(() => console.log('work done'), 300);

process.on('exit', () => console.log('exit'));
