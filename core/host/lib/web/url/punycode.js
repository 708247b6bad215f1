// The ASCII form of a label of an international domain name: https://www.rfc-editor.org/rfc/rfc3492

const DIGITS = 'abcdefghijklmnopqrstuvwxyz0123456789';

/**
 * @param {number} delta
 * @param {number} handled
 * @param {boolean} isFirst
 */
function nextBias(delta, handled, isFirst) {
  let rest = Math.floor(delta / (isFirst ? 700 : 2));
  rest += Math.floor(rest / handled);
  let bias = 0;
  for (; rest > 455; bias += 36) rest = Math.floor(rest / 35);
  return bias + Math.floor((36 * rest) / (rest + 38));
}

/** @param {number} value @param {number} bias */
function variableLength(value, bias) {
  let digits = '';
  for (let rest = value, weight = 36; ; weight += 36) {
    const threshold = Math.min(Math.max(weight - bias, 1), 26);
    if (rest < threshold) return digits + DIGITS[rest];
    digits += DIGITS[threshold + ((rest - threshold) % (36 - threshold))];
    rest = Math.floor((rest - threshold) / (36 - threshold));
  }
}

/** @param {string} label */
function toAsciiLabel(label) {
  const points = Array.from(label, (character) => character.codePointAt(0));
  const basic = String.fromCharCode(...points.filter((point) => point < 0x80));
  if (basic.length === points.length) return label;
  let text = basic ? `xn--${basic}-` : 'xn--';
  let [handled, next, delta, bias] = [basic.length, 0x80, 0, 72];
  for (const wanted of [...new Set(points)].filter((point) => point >= 0x80).sort((a, b) => a - b)) {
    delta += (wanted - next) * (handled + 1);
    for (const point of points) {
      if (point < wanted) delta++;
      if (point !== wanted) continue;
      text += variableLength(delta, bias);
      bias = nextBias(delta, handled + 1, handled++ === basic.length);
      delta = 0;
    }
    delta++;
    next = wanted + 1;
  }
  return text;
}

module.exports = { toAsciiLabel };
