/** What a run is given. A run is a pure function of its input. */

export type Runtime = 'node22' | 'node24' | 'node18' | 'node10' | 'browser';

export type ModuleKind = 'cjs' | 'esm';

/** Something that the visitor does to a waiting program. */
export interface VisitorInput {
  kind: 'stdin' | 'signal' | 'request' | 'click';
  /** When it happens, in virtual milliseconds since the program started. */
  time: number;
  /**
   * The signal's name, the request's method and URL (`GET http://localhost:3000/`, or `GET /` for the first server),
   * the clicked selector, or `end` to close stdin.
   */
  target?: string;
  /** The text typed, or the request's body. */
  data?: string;
}

/** The simulated answer of a URL outside the program. */
export interface Reply {
  url: string;
  status?: number;
  body?: string;
  /** Virtual milliseconds until the answer arrives. */
  latency?: number;
}

export interface RunInput {
  /** Source text by path. A relative path is taken from `cwd`. */
  files: Record<string, string>;
  entry: string;
  /** Default: `node22`. */
  runtime?: Runtime;
  /** How `.js` files are read. Default: as Node decides, from `package.json` and syntax. */
  module?: ModuleKind;
  /** Answers to the run's timing questions, as `Result.choices` gives them. Default: what Node most often does. */
  choices?: string;
  inputs?: VisitorInput[];
  /** The program's `process.env`, such as `UV_THREADPOOL_SIZE`. */
  env?: Record<string, string>;
  /** The program's arguments, after the entry in `process.argv`. */
  args?: string[];
  /** The program's working directory. Default: `/app`. */
  cwd?: string;
  replies?: Reply[];
  /** The body of the document, for the `browser` runtime. */
  html?: string;
  /** Units of work after which the run stops. Default: `PAGE_BUDGET`. */
  budget?: number;
  /** Whether steps are recorded. Without them a run gives only its output. Default: true. */
  trace?: boolean;
}

/** About a second of computing. Work is counted, not timed, so every machine stops at the same place. */
export const WORK_PER_SECOND = 150_000_000;

export const PAGE_BUDGET = 2 * WORK_PER_SECOND;

export const CLI_BUDGET = 10 * WORK_PER_SECOND;
