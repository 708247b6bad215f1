// Finds the examples of a Markdown tutorial: JavaScript blocks, each with the output that the text states for it.
import MarkdownIt from 'markdown-it';

const JAVASCRIPT = /^(js|javascript|node|[cm]js)$/;
const OUTPUT = /^(output|stdout)$/;
const PLAIN = /^(|text|txt|plain|plaintext|none|console|log)$/;
const SHELL = /^(sh|bash|shell|shell-session|zsh)$/;
const ANNOUNCES_OUTPUT = /\b(outputs?|print(s|ed)?|logs|logged|results?|shows|displays|gives|produces|see|answer)\b/i;
const PROMPT = /^[$>%] +node\b/;
const OUTPUT_COMMENT = /^\/\/ *(expected )?(output|prints|logs):? *$/i;

export interface Line {
  text: string;
  /** In the Markdown file, from 1. */
  number: number;
}

export interface Example {
  /** The line of the opening fence, so that line N of the program is line `fence + N` of the file. */
  fence: number;
  entry: string;
  /** The block itself, and the named blocks before it. */
  files: Record<string, string>;
  /** The `name=value` words after the language. */
  settings: Partial<Record<string, string>>;
  stated: Line[];
}

interface Block {
  language: string;
  settings: Example['settings'];
  fence: number;
  lines: Line[];
  /** The headings and paragraphs between the previous block and this one. */
  introduction: { text: string; isHeading: boolean }[];
}

function* codeBlocks(markdown: string): Generator<Block> {
  const tokens = new MarkdownIt().parse(markdown, {});
  let introduction: Block['introduction'] = [];
  for (const [index, { type, content, info, map }] of tokens.entries()) {
    if (type === 'inline') introduction.push({ text: content, isHeading: tokens[index - 1].type === 'heading_open' });
    if ((type !== 'fence' && type !== 'code_block') || !map) continue;

    const fence = map[0] + (type === 'fence' ? 1 : 0);
    const [language] = /^[\w-]*/.exec(info.trim().toLowerCase()) ?? [''];
    const words = [...info.matchAll(/\s(\w+)(?:=(?:"([^"]*)"|(\S+)))?/g)];
    const settings = Object.fromEntries(words.map(([, name, quoted, bare]) => [name, quoted ?? bare ?? '']));
    const lines = content
      .replace(/\n$/, '')
      .split('\n')
      .map((text, offset) => ({ text, number: fence + offset + 1 }));
    yield { language, settings, fence, lines, introduction };
    introduction = [];
  }
}

/** The lines of `block`, if it states the output of the block before it. */
function outputBlock({ language, introduction, lines }: Block): Line[] | undefined {
  if (introduction.some(({ text, isHeading }) => isHeading && !ANNOUNCES_OUTPUT.test(text))) return undefined;
  if (OUTPUT.test(language)) return lines;
  if (!PLAIN.test(language) && !SHELL.test(language)) return undefined;
  if (PROMPT.test(lines[0].text)) return lines.length > 1 ? lines.slice(1) : undefined;
  if (/^(\$ |(node|npm|npx) )/.test(lines[0].text)) return undefined;
  const lead = introduction.at(-1);
  return (lead ? ANNOUNCES_OUTPUT.test(lead.text) : PLAIN.test(language)) ? lines : undefined;
}

/** The lines of a closing comment that starts with `// Output:`. */
function outputComment({ lines }: Block): Line[] | undefined {
  const start = lines.findLastIndex(({ text }) => OUTPUT_COMMENT.test(text));
  const comment = lines.slice(start + 1).filter(({ text }) => text.trim() !== '');
  if (start < 0 || comment.length === 0 || !comment.every(({ text }) => text.startsWith('//'))) return undefined;
  return comment.map((line) => ({ ...line, text: line.text.replace(/^\/\/ ?/, '') }));
}

export function findExamples(markdown: string): Example[] {
  const blocks = [...codeBlocks(markdown)];
  const named: Record<string, string> = {};
  const examples: Example[] = [];
  for (const [index, block] of blocks.entries()) {
    const { language, settings, fence, lines } = block;
    const source = `${lines.map(({ text }) => text).join('\n')}\n`;
    const name = /^[\w./-]+\.([cm]?js|json|txt)$/.exec(settings.title ?? '')?.[0];
    if (name) named[name] = source;
    if (!JAVASCRIPT.test(language) || 'skip' in settings) continue;

    const next = blocks.at(index + 1);
    const stated = (next && outputBlock(next)) ?? outputComment(block);
    const entry = name ?? (/^[cm]js$/.test(language) ? `main.${language}` : 'main.js');
    if (stated) examples.push({ fence, entry, files: { ...named, [entry]: source }, settings, stated });
  }
  return examples;
}
