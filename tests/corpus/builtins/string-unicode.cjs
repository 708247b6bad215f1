// Case, normalization and ordering follow Unicode.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(String(error));
  }
}

show(() => ['Straße ǆ ﬁ 𐐨'.toUpperCase(), 'ΟΔΟΣ Σ ΑΣ.Α İ'.toLowerCase()]);
show(() => ['a\ud800'.isWellFormed(), '\udc00😀\ud800'.toWellFormed(), [...'a😀\ud800']]);
for (const form of ['NFC', 'NFD', 'NFKC', 'NFKD', 'nfc']) {
  show(() => escape('\u1e9b\u0323 Å 한\u1100\u1161\u11a8 ﬁ² q\u0307\u0323'.normalize(form)));
}
const words = 'b A a B _ - 10 9 a10 a9 a09 é e E É f ß ss st Ø o p æ af co-op coop Я я α 😀'.split(' ');
const collations = [undefined, { numeric: true }, { sensitivity: 'base' }, { sensitivity: 'accent' }];
for (const options of [...collations, { sensitivity: 'case' }, { caseFirst: 'upper' }, { sensitivity: 'x' }]) {
  show(() => words.toSorted((left, right) => left.localeCompare(right, 'en-US', options)).join(' '));
}
show(() => [encodeURIComponent('é/😀 ?'), encodeURI('é/😀 ?'), decodeURI('%2F%C3%A9'), unescape('%u20AC%zz%41')]);
for (const text of ['%', '%C3', '%C0%80', '%ED%A0%80']) show(() => decodeURIComponent(text));
show(() => encodeURI('\ud800'));
show(() => ['ab'.padStart(7, 'xyz'), 'ab'.repeat(3), '\ufeff a\u2028'.trim(), 'abc'.substr(-2, 1), 'a'.link('"')]);
show(() => 'a'.repeat(-1));
show(() => 'a'.repeat(2 ** 30));
show(() => String.prototype.at.call(null));
