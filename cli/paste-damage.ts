// Node's own message does not say when a file fails because of the way that it was copied.
import { isUtf8 } from 'node:buffer';
import { mayHaveTypes, repairPaste } from '../web/player/source/paste-repairs.ts';

const CAUSES = {
  fences: 'has Markdown fences (```). Remove them.',
  quotes: 'has curly quotes. Replace them with straight ones.',
  zeroWidth: 'has an invisible zero-width character. Remove it.',
  types: 'has TypeScript annotations, and Loopline runs JavaScript. Remove them, or compile the file first.',
  encoding: 'is not UTF-8 text. Save it as UTF-8.',
};

/** The rest of a sentence that begins with the name of a file that failed, if its text shows why. */
export async function describeDamage(bytes: Uint8Array): Promise<string | undefined> {
  if (!isUtf8(bytes)) return CAUSES.encoding;
  const source = new TextDecoder().decode(bytes);
  const [kind] = repairPaste(source).kinds;
  if (kind === 'fences' || kind === 'quotes') return CAUSES[kind];
  // The other odd spaces are white space to JavaScript.
  if (kind === 'spaces' && /[\u200b\u2060]/.test(source)) return CAUSES.zeroWidth;
  if (!mayHaveTypes(source)) return undefined;
  const { removeTypes } = await import('../web/player/source/type-removal.ts');
  return removeTypes(source) === undefined ? undefined : CAUSES.types;
}
