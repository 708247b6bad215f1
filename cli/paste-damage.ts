// Node's own message does not say when a file fails because of the way that it was copied.
import { decodeFile } from '../web/formats/dropped-files.ts';
import type { FormatError } from '../web/formats/format-error.ts';
import { mayHaveTypes, repairPaste } from '../web/player/source/paste-repairs.ts';

const CAUSES = {
  fences: 'has Markdown fences (```). Remove them.',
  quotes: 'has curly quotes. Replace them with straight ones.',
  zeroWidth: 'has an invisible zero-width character. Remove it.',
  types: 'has TypeScript annotations, and Loopline runs JavaScript. Remove them, or compile the file first.',
};

async function causeIn(source: string, isSyntaxError: boolean): Promise<string | undefined> {
  const [kind] = repairPaste(source).kinds;
  // Fences parse, as tagged templates. In code that parses, the odd characters are in regular expressions.
  if (kind === 'fences' || (kind === 'quotes' && isSyntaxError)) return CAUSES[kind];
  // The other odd spaces are white space to JavaScript.
  if (kind === 'spaces' && isSyntaxError && /[\u200b\u2060]/.test(source)) return CAUSES.zeroWidth;
  if (!mayHaveTypes(source)) return undefined;
  const { removeTypes } = await import('../web/player/source/type-removal.ts');
  return removeTypes(source) === undefined ? undefined : CAUSES.types;
}

/** A sentence on a file that failed, if its text shows why. */
export async function describeDamage(
  name: string,
  bytes: Uint8Array,
  isSyntaxError: boolean,
): Promise<string | undefined> {
  let source: string;
  try {
    source = decodeFile(name, bytes);
  } catch (error) {
    return (error as FormatError).message;
  }
  const cause = await causeIn(source, isSyntaxError);
  return cause && `${name} ${cause}`;
}
