import { MODULE_KINDS, RUNTIMES, type Program } from '../formats/session.ts';

const PREFIX = 'loopline.draft.';
const VERSION = 1;

/** A program of the visitor's own. */
export interface Draft {
  id: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  program: Program;
}

/** A draft may be over the size limit or have any file name, so only what the page relies on is checked. */
function isProgram(value: Partial<Program> | undefined): value is Program {
  const { files, entry, runtime = 'node22', module = 'cjs' } = value ?? {};
  const hasFiles = files instanceof Object && Object.values(files).every((text) => typeof text === 'string');
  return hasFiles && Object.hasOwn(files, entry ?? '') && RUNTIMES.includes(runtime) && MODULE_KINDS.includes(module);
}

function parseDraft(id: string, text: string): Draft | undefined {
  try {
    const { version, savedAt, program } = JSON.parse(text);
    return version === VERSION && isProgram(program) ? { id, savedAt: Number(savedAt) || 0, program } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The visitor's programs. Each has a storage key of its own, so saving one can never overwrite another, nor an
 * entry that this version cannot read. Where storage fails, drafts last as long as the page.
 */
export class Drafts {
  /** Whether storage holds drafts that are corrupt or of a newer version. */
  hasUnreadable = false;
  readonly #storage: () => Storage;
  readonly #drafts = new Map<string, Draft>();

  /** `storage` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
    this.#attempt((stored) => {
      for (let index = 0; index < stored.length; index++) this.#read(stored, stored.key(index) ?? '');
    });
  }

  /** The newest first. */
  get all(): Draft[] {
    return [...this.#drafts.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  get(id: string): Draft | undefined {
    return this.#drafts.get(id);
  }

  /** Keeps a draft, and tells whether it reached storage. */
  save(id: string, program: Program): boolean {
    const savedAt = Date.now();
    this.#drafts.set(id, { id, savedAt, program });
    return this.#attempt((stored) =>
      stored.setItem(PREFIX + id, JSON.stringify({ version: VERSION, savedAt, program })),
    );
  }

  remove(id: string): void {
    this.#drafts.delete(id);
    this.#attempt((stored) => stored.removeItem(PREFIX + id));
  }

  /** Takes in what another tab has saved under `key`. */
  refresh(key: string): void {
    this.#attempt((stored) => this.#read(stored, key));
  }

  #read(stored: Storage, key: string): void {
    const text = key.startsWith(PREFIX) ? stored.getItem(key) : null;
    if (text === null) return;
    const draft = parseDraft(key.slice(PREFIX.length), text);
    if (draft) this.#drafts.set(draft.id, draft);
    else this.hasUnreadable = true;
  }

  #attempt(use: (stored: Storage) => void): boolean {
    try {
      use(this.#storage());
      return true;
    } catch {
      return false;
    }
  }
}

/** An id that no other draft has, in this tab or another. */
export function newDraftId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}
