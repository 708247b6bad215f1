/** What a visitor has learnt and practised. Format 1 is frozen: a field may be added, never changed or removed. */

const KEY = 'loopline.progress';
const VERSION = 1;

/** The answers given on one rule, or in one kind of exercise. */
export interface Tally {
  right: number;
  wrong: number;
  /** How many were right since the last wrong one. */
  streak: number;
}

export interface ProgressData {
  version: typeof VERSION;
  /** By scenario id. */
  lessons: Record<string, 'started' | 'done'>;
  rules: Record<string, Tally>;
  exercises: Record<string, Tally>;
}

type Change = (data: ProgressData) => ProgressData;

const EMPTY: ProgressData = { version: VERSION, lessons: {}, rules: {}, exercises: {} };

function isTable(table: unknown, isEntry: (entry: never) => boolean): boolean {
  return table instanceof Object && !Array.isArray(table) && Object.values(table as never[]).every(isEntry);
}

const isTally = (tally: Tally | null) =>
  [tally?.right, tally?.wrong, tally?.streak].every((count = -1) => Number.isSafeInteger(count) && count >= 0);

/** Fields that a later release has added are kept. */
function parse(text: string): ProgressData | undefined {
  try {
    const data = JSON.parse(text);
    const hasLessons = isTable(data.lessons, (state) => state === 'started' || state === 'done');
    const hasTallies = isTable(data.rules, isTally) && isTable(data.exercises, isTally);
    return data.version === VERSION && hasLessons && hasTallies ? data : undefined;
  } catch {
    return undefined;
  }
}

function counted(tallies: Record<string, Tally>, names: readonly string[], isRight: boolean): Record<string, Tally> {
  const entries = names.map((name) => {
    const tally = tallies[name] ?? { right: 0, wrong: 0, streak: 0 };
    const change = isRight
      ? { right: tally.right + 1, streak: tally.streak + 1 }
      : { wrong: tally.wrong + 1, streak: 0 };
    return [name, { ...tally, ...change }];
  });
  return { ...tallies, ...Object.fromEntries(entries) };
}

/**
 * Each change is applied to what storage holds at that moment, so tabs add to each other's progress. Changes that
 * cannot be stored last as long as the page, and are stored with the next one that can.
 */
export class Progress {
  /** Why progress is not being saved, if it is not. */
  problem: 'notSaved' | 'unreadable' | undefined;
  readonly #storage: () => Storage;
  readonly #onChange: () => void;
  #stored = EMPTY;
  #unsaved: Change[] = [];

  /** `storage` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(storage: () => Storage, onChange = () => {}) {
    this.#storage = storage;
    this.#onChange = onChange;
    this.refresh();
  }

  get data(): ProgressData {
    return this.#unsaved.reduce((data, change) => change(data), this.#stored);
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.length > 0;
  }

  /** A lesson that is done stays done. */
  markLesson(id: string, state: 'started' | 'done'): void {
    if ([state, 'done'].includes(this.data.lessons[id])) return;
    this.#change((data) =>
      data.lessons[id] === 'done' ? data : { ...data, lessons: { ...data.lessons, [id]: state } },
    );
  }

  /** Takes back that a lesson is done. */
  reopenLesson(id: string): void {
    this.#change((data) => ({ ...data, lessons: { ...data.lessons, [id]: 'started' } }));
  }

  /** Counts one answer: for its kind of exercise, and for the rules that it got right or missed. */
  recordAnswer(exercise: string, isRight: boolean, rules: readonly string[]): void {
    this.#change((data) => ({
      ...data,
      rules: counted(data.rules, rules, isRight),
      exercises: counted(data.exercises, [exercise], isRight),
    }));
  }

  /** Takes in what another tab has saved. Tells whether storage may be written to. */
  refresh(): boolean {
    try {
      const text = this.#storage().getItem(KEY);
      const stored = text === null ? EMPTY : parse(text);
      this.#stored = stored ?? this.#stored;
      if (!stored) this.problem = 'unreadable';
      else this.problem = this.hasUnsaved ? 'notSaved' : undefined;
      return stored !== undefined;
    } catch {
      this.problem = 'notSaved';
      return false;
    }
  }

  #change(change: Change): void {
    this.#unsaved.push(change);
    if (this.refresh()) this.#save();
    this.#onChange();
  }

  #save(): void {
    const { data } = this;
    try {
      this.#storage().setItem(KEY, JSON.stringify(data));
      this.#stored = data;
      this.#unsaved = [];
      this.problem = undefined;
    } catch {
      this.problem = 'notSaved';
    }
  }
}
