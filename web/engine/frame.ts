/** What one step shows. The names mirror the tables in core/trace/vocabulary.hpp. */

/** A stretch of source. Lines and columns start at 1, columns count UTF-16 units, and the end is exclusive. */
export interface Span {
  /** The path as `RunInput.files` has it. */
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** The queue that a callback runs from, which gives it its colour and its row in the timeline. */
export type Lane =
  | 'script'
  | 'nextTick'
  | 'microtasks'
  | 'timers'
  | 'pending'
  | 'poll'
  | 'check'
  | 'close'
  | 'tasks'
  | 'render'
  | 'idle';

/** Where a callback waits until it is ready. */
export type WaitingPlace = 'promises' | 'timerList' | 'poolQueue' | 'pool' | 'system';

/** Where a callback can be. A ready queue has the name of its lane. */
export type Place = WaitingPlace | Lane | 'stack';

export type Phase =
  | 'script'
  | 'timers'
  | 'pending'
  | 'idle'
  | 'poll'
  | 'check'
  | 'close'
  | 'beforeExit'
  | 'exit'
  | 'ended'
  | 'task'
  | 'render'
  | 'idlePeriod';

/** A kind of thing that keeps a process alive. */
export type Holder = 'timer' | 'immediate' | 'request' | 'server' | 'socket' | 'child' | 'worker' | 'port' | 'stdin';

export type StepKind =
  | 'statement'
  | 'call'
  | 'return'
  | 'schedule'
  | 'move'
  | 'cancel'
  | 'start'
  | 'finish'
  | 'phase'
  | 'output'
  | 'gauge'
  | 'note'
  | 'paint';

/** A callback. Its `id` stays the same from the line that schedules it until it is gone. */
export interface Chip {
  id: number;
  /** `onRead`, or `log('tick')` for a short anonymous function. */
  label: string;
  /** What scheduled it: `setTimeout`, `await`, `fs.readFile`. */
  api: string;
  lane: Lane;
  /** Where it was scheduled. */
  span?: Span;
  /** The callback that was running then. */
  parent?: number;
  /** Set when it runs the runtime's own code, not the program's. */
  internal?: true;
  /** Set when it keeps the process alive. */
  holds?: Holder;
  /** When it reached its place, in virtual milliseconds. */
  since: number;
  /** When a timer is due, or a pool thread will finish. */
  due?: number;
  /** The pool thread that works for it, from 0. */
  slot?: number;
  /** What it waits for: `pbkdf2`, `open`, `port 3000`. */
  detail?: string;
  /** A preview of its `AsyncLocalStorage` store. */
  store?: string;
}

/** The first few callbacks in a place, in the order they will leave it, and how many there are in all. */
export interface Queue {
  count: number;
  chips: Chip[];
}

export interface StackFrame {
  /** The same for as long as this call lasts. */
  id: number;
  name: string;
  /** `api` is a call into the runtime or a library, whose own frames are folded. */
  kind: 'callback' | 'function' | 'api';
  /** Where the function or callback was written. */
  span?: Span;
  /** Set on the frame that a callback entered by. */
  chip?: Chip;
}

/** A stream's buffer against its high-water mark. */
export interface Gauge {
  id: number;
  label: string;
  level: number;
  limit: number;
}

/** One event loop with its stack and queues. */
export interface ThreadFrame {
  id: number;
  /** A `process` is a child that runs Node, and a `command` one that has no event loop. */
  kind: 'main' | 'worker' | 'process' | 'command';
  name: string;
  phase: Phase;
  /** The loop's iteration, 0 before the first. */
  turn: number;
  /** Outermost first. A deep stack keeps its first frame and its innermost few. */
  stack: StackFrame[];
  depth: number;
  /** The places that hold something. Running callbacks are in `stack`. */
  places: Partial<Record<Exclude<Place, 'stack'>, Queue>>;
  alive: Partial<Record<Holder, number>>;
  gauges: Gauge[];
}

/** A sentence in no language yet: web/narration turns it into words. */
export interface Narration {
  key: string;
  args: Record<string, string | number>;
}

/** A callback's journey in this step. Without `from` it comes from its source line; without `to` it is gone. */
export interface Move {
  chip: Chip;
  from?: Place;
  to?: Place;
}

/** An element of the browser runtime's document. Every text in it is the program's, and is not to be trusted. */
export interface PaintedElement {
  tag: string;
  id?: string;
  /** The declarations that apply to it, by property. */
  style?: Record<string, string>;
  /** An input's type, and what a control or an image shows in place of children. */
  type?: string;
  value?: string;
  checked?: true;
  disabled?: true;
  /** How full a progress bar is, from 0 to 1. */
  fill?: number;
  children: (PaintedElement | string)[];
}

export interface Frame {
  /** From 0 to `Result.steps - 1`. */
  step: number;
  kind: StepKind;
  /** The virtual clock, in milliseconds. */
  time: number;
  /** The `id` of the thread in which the step happens. */
  thread: number;
  /** The code to highlight. */
  span?: Span;
  /** The lane whose colour the step takes. */
  lane?: Lane;
  narration: Narration;
  /** On a `start` step, the ordering rule by which the callback runs now. */
  rule?: string;
  move?: Move;
  /** The main thread first. */
  threads: ThreadFrame[];
  /** How many entries of `Result.output` have been printed. */
  printed: number;
  /** The body as last painted, for the `browser` runtime: a `PaintedElement` as JSON. */
  document?: string;
}

/** When each lane's callbacks ran: `[first step, last step]` pairs, merged where too close to tell apart. */
export type Timeline = { lane: Lane; thread: number; runs: [number, number][] }[];

export interface Variable {
  name: string;
  preview: string;
  scope: 'local' | 'closure' | 'module';
}

/** Names a step in a way that outlives a release, unlike its number. `line` is 0 for a step with no source. */
export interface Anchor {
  kind: StepKind;
  file: string;
  line: number;
  column: number;
  /** Which of the steps of this kind and place, from 0. */
  occurrence: number;
}

/** `exact` is false when the anchor no longer names a step, and `step` is the nearest one. */
export interface Resolved {
  step: number;
  exact: boolean;
}

/** How far one press of Next or Previous goes. A list is of breakpoints, and goes to the next arrival at one. */
export type Stride = 'step' | 'line' | 'callback' | Pick<Span, 'file' | 'line'>[];

/** A callback's life: the steps at which it reached each place, `undefined` being gone. */
export interface Journey {
  chip: Chip;
  stops: { step: number; place?: Place; rule?: string }[];
}
