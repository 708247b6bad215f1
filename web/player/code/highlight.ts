/** The kinds of token that have a colour. The editor uses the same class names. */
export type TokenClass = 'comment' | 'string' | 'number' | 'keyword' | 'call';

/** A run of text on one line. */
export interface Token {
  text: string;
  class?: TokenClass | undefined;
}

const KEYWORDS =
  'async await break case catch class const continue default delete do else export extends finally for from ' +
  'function if import in instanceof let new of return static switch throw try typeof var void while yield';

const PATTERNS: Record<TokenClass, RegExp> = {
  comment: /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/,
  string: /'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\[\s\S]|[^`\\])*`/,
  number: /\b(?:\d[\w.]*|true|false|null)\b/,
  keyword: new RegExp(`(?<![.\\w$])(?:${KEYWORDS.replaceAll(' ', '|')})\\b`),
  call: /(?<![\w$])[\w$]+(?=\()/,
};
const CLASSES = Object.keys(PATTERNS) as TokenClass[];
const TOKEN = new RegExp(CLASSES.map((name) => `(${PATTERNS[name].source})`).join('|'), 'g');

/** Splits source into lines of coloured tokens. It only has to look right until the editor's parser loads. */
export function highlight(source: string): Token[][] {
  const lines: Token[][] = [[]];
  const add = (text: string, tokenClass?: TokenClass) => {
    text.split('\n').forEach((piece, index) => {
      if (index > 0) lines.push([]);
      if (piece) lines.at(-1)?.push({ text: piece, class: tokenClass });
    });
  };
  let position = 0;
  for (const match of source.matchAll(TOKEN)) {
    add(source.slice(position, match.index));
    add(
      match[0],
      CLASSES.find((_, index) => match[index + 1]),
    );
    position = match.index + match[0].length;
  }
  add(source.slice(position));
  return lines;
}
