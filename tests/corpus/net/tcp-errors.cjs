// A refused connection, a port in use and a missing path are events; bad arguments are throws.
const net = require('net');

const show = (error) => console.log(error.code, error.syscall, error.errno, error.message.replace(/\d{4,}/, 'PORT'));
const first = net.createServer().listen(0, '127.0.0.1', () => {
  const { port } = first.address();
  const second = net.createServer().listen(port, '127.0.0.1', () => console.log('never'));
  process.nextTick(() => console.log('tick'));
  second.on('error', (error) => {
    show(error);
    console.log(Object.keys(error), second.listening);
    second.close((failure) => console.log(failure.code));
    first.close(() => {
      const client = net.connect(port, '127.0.0.1', () => console.log('never'));
      client.write('lost', (failure) => console.log('write', failure.code));
      client.on('error', (refusal) => (show(refusal), console.log(Object.keys(refusal))));
      client.on('close', (hadError) => {
        console.log('close', hadError);
        net.connect('./missing.sock').on('error', show).on('close', () => console.log('path close'));
        setImmediate(() => console.log('immediate after path'));
      });
      setImmediate(() => console.log('immediate'));
    });
  });
});
for (const attempt of [() => net.createServer().listen(70000), () => net.connect(-1), () => net.connect({})]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
