const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));

process.on('message', (message) => {
  console.log(message, process.env.MODE);
  console.log(require.main === module, process.pid !== process.ppid, process.connected);
  process.send({ result: fib(Number(process.argv[2])) }, () => process.exit(1));
});
