// exports.inComment = 1;
const text = `exports.inTemplate = ${/exports.inRegExp = `/.source}`;
exports.plain = text;
module.exports.qualified = 1;
exports['two words'] = 1;
if (text === '') exports.unreached = 1;
Object.defineProperty(exports, '__esModule', { value: true });
Object.defineProperty(exports, 'forwarded', {
  enumerable: true,
  get: function () {
    return text.length;
  },
});
Object.defineProperty(exports, 'computed', { get: () => 1 });
