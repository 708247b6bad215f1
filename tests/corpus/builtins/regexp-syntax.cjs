// Each malformed pattern is rejected with V8's reason.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(String(error));
  }
}

const malformed = {
  '': String.raw`( ) [ * a{2,1} {1} (? (?< (?<1>) (?<a>)(?<a>) (?<a>)\k (?<a>)[\k] [b-a] (?<=a)* ^* a** (?i:a) (?<a\u0>)`,
  u: String.raw`{ a{ } ] \k<a> \k \1 \00 [\1] [\8] \c \x \u{110000} \- [\B] \p{x} [\p{x}] [\d-a] (?=a)* \p{RGI_Emoji}`,
  v: String.raw`[\d-a] [(] [a&&&b] [a&&b--c] [ab&&c] [a-z&&b] [!!] [^\q{ab}] \P{RGI_Emoji} [a-] [\q] [a&&b [a-b-c]`,
};
for (const [flags, sources] of Object.entries(malformed)) {
  for (const source of sources.split(' ')) show(() => String(new RegExp(source, flags)));
}
show(() => new RegExp('\\'));
show(() => new RegExp('a', 'gg'));
show(() => new RegExp('(', 'yig'));
show(() => eval('/(/yig'));
show(() => eval('/a/uv'));
show(() => String(new RegExp('/[/]\n\\\n\u2028', 'yig')));
