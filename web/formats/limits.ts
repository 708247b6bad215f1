import { FormatError } from './format-error.ts';

const MAX_FILES = 50;

/** Of all files together, in UTF-8. */
const MAX_SOURCE_BYTES = 1_000_000;

/** Of a scenario file or an inflated link, which also hold JSON's escapes, inputs and a second form of the source. */
const MAX_STORED_BYTES = 4_000_000;

/** Refuses `count` files of `bytes` in all, if that is more than the page and links take. */
export function checkSourceSize(count: number, bytes: number): void {
  if (count > MAX_FILES) {
    throw new FormatError(
      'oversized',
      `The program is too large: it has ${count} files, and the limit is ${MAX_FILES}.`,
    );
  }
  if (bytes > MAX_SOURCE_BYTES) {
    throw new FormatError('oversized', 'The program is too large: the limit is 1 MB of source.');
  }
}

/** Refuses a program that is larger than the page and links take. */
export function checkProgramSize({ files }: { files: Record<string, string> }): void {
  const texts = Object.values(files);
  const encoder = new TextEncoder();
  const bytes = texts.reduce((sum, text) => sum + encoder.encode(text).length, 0);
  checkSourceSize(texts.length, bytes);
}

/** Refuses `bytes` of stored JSON if they are too many. `subject` starts the message: "This link". */
export function checkStoredSize(subject: string, bytes: number): void {
  if (bytes > MAX_STORED_BYTES) {
    throw new FormatError('oversized', `${subject} is too large: the limit is 1 MB of source, and 4 MB in all.`);
  }
}
