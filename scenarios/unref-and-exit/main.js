let beats = 0;

const heartbeat = setInterval(function beat() {
  console.log('beat', ++beats);
  if (beats === 3) clearInterval(heartbeat);
}, 600);
heartbeat.unref();

setTimeout(() => console.log('work done'), 700);

process.on('exit', () => console.log('exit'));
