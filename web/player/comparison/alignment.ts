/** A step of the left run and one of the right. */
export type Steps = [left: number, right: number];

const precedes = (a: Steps, b: Steps) => a[0] < b[0] && a[1] < b[1];

/**
 * The *joint steps* of two runs. Each takes one step on both sides, except that the side that is ahead waits just
 * before the next meeting point, so that both reach it together. No step of either run is skipped.
 */
export class Alignment {
  readonly #meetings: { joint: number; steps: Steps }[] = [{ joint: 0, steps: [0, 0] }];

  /** `counts` are the runs' lengths. `wishes` are meeting points in order, and give way to the one that is `required`. */
  constructor(counts: Steps, wishes: Steps[], required?: Steps) {
    const end: Steps = [Math.max(1, counts[0]), Math.max(1, counts[1])];
    const points = required
      ? [
          ...wishes.filter((wish) => precedes(wish, required)),
          required,
          ...wishes.filter((wish) => precedes(required, wish)),
        ]
      : wishes;
    for (const steps of [...points.filter((point) => precedes(point, end)), end]) {
      const last = this.#meetings.at(-1)!;
      if (!precedes(last.steps, steps)) continue;
      this.#meetings.push({ joint: last.joint + Math.max(steps[0] - last.steps[0], steps[1] - last.steps[1]), steps });
    }
  }

  get last(): number {
    return this.#meetings.at(-1)!.joint - 1;
  }

  /** Where both runs are at a joint step from 0 to `last`. */
  stepsAt(joint: number): Steps {
    const index = this.#meetings.findLastIndex((meeting) => meeting.joint <= joint);
    const [from, to] = [this.#meetings[index], this.#meetings[index + 1]];
    const stepOf = (side: 0 | 1) => Math.min(from.steps[side] + joint - from.joint, to.steps[side] - 1);
    return [stepOf(0), stepOf(1)];
  }

  /** The first joint step at which a side is at `step`. */
  jointOf(side: 0 | 1, step: number): number {
    const from = this.#meetings.findLast(({ steps }) => steps[side] <= step)!;
    return Math.min(from.joint + step - from.steps[side], this.last);
  }
}
