// https://streams.spec.whatwg.org/

const { ByteLengthQueuingStrategy, CountQueuingStrategy } = require('web/streams/queue');

module.exports = {
  ByteLengthQueuingStrategy,
  CountQueuingStrategy,
  ...require('web/streams/readable').interfaces,
  ...require('web/streams/writable').interfaces,
  ...require('web/streams/transform').interfaces,
  ...require('web/streams/text').interfaces,
};
