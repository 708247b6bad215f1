// Patterns match what they match in Node.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(String(error));
  }
}

const cases = [
  [/(z)((a+)?(b+)?(c))*/, 'zaacbbbcac'],
  [/(a*)*/, 'b'],
  [/(a?b??)*/, 'ab'],
  [/(?:a{2,3}?){2}/, 'aaaaaa'],
  [/(?=(a+))a*b\1/, 'baaabac'],
  [/(.*?)a(?!(a+)b\2c)\2(.*)/, 'baaabaac'],
  [/(?<=(\d+)(\d+))$/, '1053'],
  [/(?<=\1(a))b/, 'aab'],
  [/(?<!\$)\b\d+/, '$10 20'],
  [/^b$/m, 'a\u2028b\nc'],
  [/a.c/s, 'a\nc'],
  [/(\w)\1/i, 'xaA'],
  [/\u212a/i, 'k'],
  [/\u212a\b/iu, 'k'],
  [/[^\W]/iu, '\u017f'],
  [/[à-æ]+σ/i, 'ÀÆς'],
  [/^.$/, '😀'],
  [/^.+(.)$/u, '😀😁'],
  [/\ud83d/u, '😀'],
  [/\p{Script=Greek}+\P{L}\p{Lu}/u, 'abγδ1É'],
  [/\P{Lu}/iu, 'A'],
  [/\P{Lu}/iv, 'A'],
  [/[\p{L}--[a-z]]+/v, 'abCDé'],
  [/[[a-f]&&[d-z]]+/v, 'abcdefg'],
  [/[\q{ab|abc|}x]/v, 'abcd'],
  [/\p{RGI_Emoji}/v, 'a👍🏽'],
  [new RegExp(String.raw`\8\101\c[\c1]a{,2}[\d-x]+`), '8A\\c\x11a{,2}1-x'],
];
for (const [pattern, subject] of cases) show(() => [String(pattern), pattern.exec(subject)]);

const dated = /(?<year>\d{4})-(?<month>\d\d)(?<day>-\d\d)?/d.exec('on 2024-03');
show(() => [dated.index, dated.groups, dated.indices, dated.indices.groups]);
show(() => [RegExp.$1, RegExp.$3, RegExp.lastMatch, RegExp.leftContext, RegExp.input]);

const sticky = /a/y;
show(() => [1, 2, 3].map(() => [sticky.test('aab'), sticky.lastIndex]));
