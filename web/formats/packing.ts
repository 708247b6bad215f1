// Text as LENGTH.DATA: zlib, then base64url. The length tells a cut-off link from a damaged one, and zlib's
// checksum finds the damage.
import { FormatError } from './format-error.ts';
import { checkStoredSize } from './limits.ts';

const SUBJECT = 'This link';

/** Deflate expands at most about 1,000 times, so one piece overshoots the limit by at most a megabyte. */
const PIECE = 1024;

const cutOff = (detail: string) => new FormatError('cut-off', `${SUBJECT} is cut off${detail}. Ask for it again.`);

export const damagedLink = (): FormatError =>
  new FormatError('corrupt', `${SUBJECT} is corrupted: some of its characters were changed. Ask for it again.`);

export async function pack(text: string): Promise<string> {
  const plain = new Blob([text]);
  checkStoredSize(SUBJECT, plain.size);
  const deflated = await new Response(plain.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const binary = Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join('');
  const data = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${data.length}.${data}`;
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset < bytes.length) controller.enqueue(bytes.slice(offset, (offset += PIECE)));
      else controller.close();
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  try {
    for (let next; !(next = await reader.read()).done;) {
      checkStoredSize(SUBJECT, (size += next.value.length));
      text += decoder.decode(next.value, { stream: true });
    }
    return text + decoder.decode();
  } finally {
    await reader.cancel().catch(() => {});
  }
}

export async function unpack(packed: string): Promise<string> {
  checkStoredSize(SUBJECT, (packed.length * 3) / 4);
  // Mail wraps long lines, and a sentence around a link leaves its punctuation on the end.
  const unwrapped = packed.replace(/\s|%20|%0[AD]/gi, '');
  if (/^\d*$/.test(unwrapped)) throw cutOff('');
  const [, length, data, rest] = /^(\d{1,9})\.([\w-]*)(.*)$/.exec(unwrapped) ?? [];
  if (length === undefined || /[\w-]/.test(rest.replace(/%[0-9A-F]{2}/gi, ''))) throw damagedLink();

  const missing = Number(length) - data.length;
  if (missing > 0) throw cutOff(`: it lacks its last ${missing === 1 ? 'character' : `${missing} characters`}`);
  if (missing < 0) throw damagedLink();
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    return await inflate(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
  } catch (error) {
    throw error instanceof FormatError ? error : damagedLink();
  }
}
