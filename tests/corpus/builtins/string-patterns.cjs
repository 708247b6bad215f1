// Replacing, splitting and matching, with strings, patterns and subclasses.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(String(error));
  }
}

for (const template of ['$$', '[$&]', '$`', "$'", '$1$2$3', '$01$10$0', '$<b>$<x>$<', '$']) {
  show(() => ['xaby'.replace(/(a)(?<b>b)/, template), 'xaby'.replace('ab', template)]);
}
show(() => 'a1b22'.replace(/(?<digit>\d)(x)?/g, (...parts) => JSON.stringify(parts)));
show(() => ['😀'.replace(/(?:)/g, '-'), '😀'.replace(/(?:)/gu, '-'), 'aaa'.replaceAll('', '-')]);
show(() => 'abab'.replaceAll('b', (match, index) => match + index));
show(() => 'a'.replaceAll(/a/, ''));
show(() => 'a'.startsWith(/a/));
show(() => [...'a1b2'.matchAll(/[a-z](\d)/g)].map((match) => [match.index, ...match]));
show(() => ['a1b2'.match(/\d/g), 'a'.match(/\d/g), 'a.b'.search('.'), 'ab'.search(/c/)]);
for (const separator of [',', '', undefined, /(,)|;/, /,*?/, /$/]) {
  show(() => ['a,,b;'.split(separator), 'a,,b;'.split(separator, 2), ''.split(separator)]);
}

class Logged extends RegExp {
  exec(subject) {
    console.log('exec', this.flags, this.lastIndex);
    return super.exec(subject);
  }
}
show(() => 'aba'.replace(new Logged('a', 'g'), '[$&]'));
show(() => 'aba'.split(new Logged('b')));
