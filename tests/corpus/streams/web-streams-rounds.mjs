// Each line is stamped with the round of microtasks in which it happens.
async function counted(name, action) {
  const lines = [];
  let round = 0;
  await new Promise(setImmediate);
  const done = action((...parts) => void lines.push(`${round}:${parts.join(' ')}`));
  for (; round < 150; round++) await undefined;
  await done;
  await new Promise(setImmediate);
  console.log(name, lines.join(', '));
}

const source = (log, count, strategy) =>
  new ReadableStream(
    {
      pull(controller) {
        log('pull', controller.desiredSize);
        if (count-- > 0) controller.enqueue(count);
        else controller.close();
      },
      cancel: (reason) => log('cancel', reason),
    },
    strategy,
  );
const sink = (log, failsAt) =>
  new WritableStream({
    async write(chunk) {
      log('write', chunk);
      if (chunk === failsAt) throw 'full';
    },
    close: () => log('close'),
    abort: (reason) => log('abort', reason),
  });

await counted('reader', async (log) => {
  const reader = source(log, 2, { highWaterMark: 2 }).getReader();
  reader.closed.then(() => log('closed'));
  for (let i = 0; i < 3; i++) log(JSON.stringify(await reader.read()));
  reader.releaseLock();
  await reader.read().catch((error) => log(error.message));
});
await counted('for await', async (log) => {
  for await (const chunk of source(log, 5)) if ((log(chunk), chunk === 2)) break;
  log('after');
});
await counted('from', async (log) => {
  for await (const chunk of ReadableStream.from(['a', 'b'])) log(chunk);
  log('after');
});
await counted('writer', async (log) => {
  const writer = sink(log).getWriter();
  for (const chunk of 'ab') writer.write(chunk).then(() => log('wrote', chunk, writer.desiredSize));
  writer.ready.then(() => log('ready'));
  writer.closed.then(() => log('closed'));
  await writer.close();
  await writer.write('c').catch((error) => log(error.message));
});
await counted('abort', async (log) => {
  const writer = sink(log).getWriter();
  await writer.write('a');
  for (const chunk of 'bc') writer.write(chunk).catch((reason) => log('lost', chunk, reason));
  writer.closed.catch(() => log('failed'));
  await writer.abort('enough');
  log('aborted');
});
await counted('pipe', (log) =>
  source(log, 2)
    .pipeTo(sink(log))
    .then(() => log('piped')),
);
await counted('failing pipe', (log) => source(log, 9).pipeTo(sink(log, 7)).catch(log));
await counted('aborted pipe', (log) => {
  const controller = new AbortController();
  const piping = source(log, 9).pipeTo(sink(log), controller).catch(log);
  controller.abort('stop');
  return piping;
});
await counted('transform', (log) => {
  const doubling = new TransformStream({
    transform: (chunk, controller) => (log('transform', chunk), controller.enqueue(chunk * 2)),
    flush: (controller) => controller.enqueue('last'),
  });
  return source(log, 2)
    .pipeThrough(doubling)
    .pipeTo(sink(log))
    .then(() => log('piped'));
});
await counted('failing transform', (log) => {
  const failing = new TransformStream({ transform: () => Promise.reject('bad') });
  return source(log, 5).pipeThrough(failing).pipeTo(sink(log)).catch(log);
});
await counted('tee', (log) =>
  Promise.all(
    source(log, 2)
      .tee()
      .map(async (branch, side) => {
        for await (const chunk of branch) log(side, chunk);
        log(side, 'done');
      }),
  ),
);
await counted('text', async (log) => {
  const bytes = ReadableStream.from(['hé', 'llo']).pipeThrough(new TextEncoderStream());
  for await (const text of bytes.pipeThrough(new TextDecoderStream())) log(text);
});
await counted('blob', async (log) => {
  for await (const bytes of new Blob(['ab', 'c']).stream()) log(bytes);
  log('after');
});
console.log(new ReadableStream(), new TransformStream());
