/** What is wrong with a link or a file. */
export type Problem = 'cut-off' | 'corrupt' | 'oversized' | 'newer';

/** A link or a file that cannot be read. The message is an English sentence for the person who opened it. */
export class FormatError extends Error {
  override readonly name = 'FormatError';
  readonly problem: Problem;

  constructor(problem: Problem, message: string) {
    super(message);
    this.problem = problem;
  }
}
