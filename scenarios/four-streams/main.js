const stream = require('node:stream');

const source = stream.Readable.from(['a', 'b']);

const shout = new stream.Transform({
  transform(chunk, encoding, done) {
    console.log(`transform ${chunk}`);
    done(null, `${chunk}`.toUpperCase());
  },
});

const sink = new stream.Writable({
  write(chunk, encoding, done) {
    console.log(`write ${chunk}`);
    done();
  },
});

source.pipe(shout).pipe(sink);
sink.on('finish', () => console.log('finish'));
console.log('duplex:', shout instanceof stream.Duplex);
