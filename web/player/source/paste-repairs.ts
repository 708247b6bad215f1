/** Damage that code picks up on its way from a blog, a chat or a word processor. */
export type RepairKind = 'fences' | 'quotes' | 'spaces';

// Every pattern that can run far also matches without its closing mark, which keeps the search linear.
const FENCED_BLOCK = /^[ \t]*(`{3,}|~{3,})(?![`~])[^\n`]*\n([\s\S]*?)(?:(^[ \t]*\1[ \t]*\r?$)|(?![\s\S]))/gm;
const LONE_FENCE = /^[ \t]*(?:`{3,}|~{3,})[\w+#.-]*[ \t]*\r?(?:\n|$)/gm;

/** Comments and strings, where any character is allowed and must be left alone. */
const INTACT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|'(?:\\.|[^'\\\n])*'?|"(?:\\.|[^"\\\n])*"?|`(?:\\[\s\S]|[^`\\])*`?/;
const CURLY_SINGLE = String.raw`[‘’‚](?:[^‘’‚'\n]|(?<=\p{L})’(?=\p{L}))*[‘’']`;
const CURLY_DOUBLE = String.raw`[“”„][^“”„"\n]*[“”"]`;
const ODD_SPACE = String.raw`[\u00a0\u2000-\u200b\u202f\u2060\u3000]`;

/** Replaces what `pattern` matches, except inside comments and strings. */
function replaceInCode(source: string, pattern: string, replace: (match: string) => string): string {
  return source.replace(new RegExp(`(${INTACT.source})|${pattern}`, 'gu'), (match, kept?: string) =>
    kept === undefined ? replace(match) : match,
  );
}

function removeFences(source: string): string {
  const firstFence = source.search(LONE_FENCE);
  if (firstFence < 0) return source;
  const before = source.slice(0, firstFence);
  const isInTemplate = before.split('`').length % 2 === 0;
  const isInComment = before.lastIndexOf('/*') > before.lastIndexOf('*/') && source.includes('*/', firstFence);
  if (isInTemplate || isInComment) return source;
  const blocks = [...source.matchAll(FENCED_BLOCK)].flatMap(([, , code, closing]) => (closing ? [code] : []));
  return blocks.length > 0 ? blocks.join('\n') : source.replace(LONE_FENCE, '');
}

function straightenQuotes(source: string): string {
  return replaceInCode(source, `${CURLY_SINGLE}|${CURLY_DOUBLE}`, (quoted) => {
    const quote = /^[‘’‚]/.test(quoted) ? "'" : '"';
    return quote + quoted.slice(1, -1) + quote;
  });
}

function plainSpaces(source: string): string {
  return replaceInCode(source, ODD_SPACE, (space) => (/[\u200b\u2060]/.test(space) ? '' : ' '));
}

/** In the order they apply: fences look like template literals to the other two. */
const REPAIRS: [RepairKind, (source: string) => string][] = [
  ['fences', removeFences],
  ['quotes', straightenQuotes],
  ['spaces', plainSpaces],
];

/** The source with all paste damage undone, and the kinds found. No kinds means no change. */
export function repairPaste(source: string): { source: string; kinds: RepairKind[] } {
  const kinds: RepairKind[] = [];
  for (const [kind, repair] of REPAIRS) {
    const repaired = repair(source);
    if (repaired !== source) kinds.push(kind);
    source = repaired;
  }
  return { source, kinds };
}

/** Whether the source has anything that looks like a type, so that `removeTypes` is worth loading. */
export function mayHaveTypes(source: string): boolean {
  return /[\w)?]\s?:\s*(?:[A-Z]|string|number|boolean|void|any|unknown)|\w<[\w[{]|\b(?:interface|type|enum|as) \w/.test(
    source,
  );
}
