const stream = require('node:stream');

const source = new stream.Readable({
  read() {
    this.destroy(new Error('disk failed'));
  },
});
const sink = new stream.PassThrough();

function report(error) {
  console.log('error:', error.message);
}

source.on('error', report).pipe(sink);

setImmediate(function inspect() {
  console.log('sink cleaned up:', sink.destroyed);
});
