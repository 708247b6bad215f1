import type { Stride } from '../../engine/index.ts';
import type { PlayerView } from '../player-view.ts';
import { dwellTime } from '../state/pace.ts';
import type { Intent, PlayerState, Recording } from '../state/player-state.ts';
import type { Alignment } from './alignment.ts';

/** Steps two players together. The player around them keeps to the left one's step, for its code and its links. */
export class JointTransport {
  readonly #player: PlayerView;
  readonly #sides: readonly [PlayerView, PlayerView];
  readonly alignment: Alignment;
  /** The player's own, in joint steps. */
  readonly #recording: Recording;
  #step = 0;
  #playing = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Moves wait for each other, so that ten quick presses of Next go ten steps. */
  #moves = Promise.resolve();
  #movesUnderWay = 0;
  /** The player's step when it was last in agreement with this. */
  #agreed: number | undefined;

  constructor(
    player: PlayerView,
    sides: readonly [PlayerView, PlayerView],
    alignment: Alignment,
    recording: Recording,
  ) {
    this.#player = player;
    this.#sides = sides;
    this.alignment = alignment;
    const joint = (step: number) => alignment.jointOf(0, step);
    const timeline = sides[0].state.recording?.timeline ?? [];
    this.#recording = {
      ...recording,
      timeline: timeline.map((row) => ({ ...row, runs: row.runs.map(([from, to]) => [joint(from), joint(to)]) })),
      first: joint(recording.first),
      last: recording.last >= recording.result.steps - 1 ? alignment.last : joint(recording.last),
    };
  }

  /** The player's state, with joint steps for steps. */
  get state(): PlayerState {
    const { state } = this.#player;
    return { ...state, recording: this.#recording, step: this.#step, playing: this.#playing || state.playing };
  }

  /** Catches up with a move that the player made by itself, as for a link's step or an article's `goTo`. */
  follow(): void {
    const { step, recording } = this.#player.state;
    if (this.#movesUnderWay > 0 || step === this.#agreed) return;
    const isAtEnd = step > 0 && step === recording?.last;
    void this.#move(() => (isAtEnd ? Infinity : this.alignment.jointOf(0, step)), 'sides');
  }

  /** Carries out an intent of the transport. False if the player has to as well. */
  takes(intent: Intent): boolean {
    if (intent.type === 'setSpeed') for (const side of this.#sides) side.dispatch(intent);
    if (intent.type === 'seek' || intent.type === 'advance' || intent.type === 'pause') this.pause();
    if (intent.type === 'seek') void this.#seek(intent.step);
    else if (intent.type === 'advance') void this.#move(() => this.#next(this.state.stride, intent.direction));
    else if (intent.type === 'play') void this.#play();
    else return false;
    return true;
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#playing = false;
    this.#player.requestUpdate();
  }

  /** A drag asks for many steps, of which only the newest matters. */
  #seek(step: number): Promise<void> {
    const move: Promise<void> = this.#move(() => (move === this.#moves ? step : this.#step));
    return move;
  }

  /** The nearest joint step at which either side has gone one stride. */
  async #next(stride: Stride, direction: 1 | -1, sides: (0 | 1)[] = [0, 1]): Promise<number> {
    if (stride === 'step') return this.#step + direction;
    const steps = this.alignment.stepsAt(this.#step);
    const stops = await Promise.all(
      sides.map(async (side) => {
        const step = await this.#sides[side].run?.next(steps[side], stride, direction);
        return step === undefined ? this.#step : this.alignment.jointOf(side, step);
      }),
    );
    const distances = stops.map((stop) => (stop - this.#step) * direction).filter((distance) => distance > 0);
    return this.#step + Math.min(...distances) * direction;
  }

  async #play(): Promise<void> {
    if (this.#playing) return;
    this.#playing = true;
    await this.#playOne('restart');
  }

  async #playOne(atEnd: 'restart' | 'stay'): Promise<void> {
    const { first, last } = this.#recording;
    let breakpoint = Infinity;
    await this.#move(async () => {
      const { stride, breakpoints } = this.state;
      if (!this.#playing) return this.#step;
      if (this.#step === last && atEnd === 'restart') return first;
      if (breakpoints.length > 0) breakpoint = await this.#next(breakpoints, 1, [0]);
      return Math.min(await this.#next(stride, 1), breakpoint);
    });
    if (!this.#playing || this.#step === last || this.#step === breakpoint) return this.pause();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.#playOne('stay'),
      Math.max(...this.#sides.map(({ state }) => dwellTime(state))),
    );
  }

  #move(destination: () => number | Promise<number>, moved: 'all' | 'sides' = 'all'): Promise<void> {
    this.#movesUnderWay++;
    const go = async () => {
      const { first, last } = this.#recording;
      this.#step = Math.max(first, Math.min(await destination(), last));
      const steps = this.alignment.stepsAt(this.#step);
      const players = this.#sides.map((side, index) => side.goTo(steps[index]));
      this.#agreed = this.#player.state.step;
      if (moved === 'all') await this.#player.goTo(steps[0]).then(() => (this.#agreed = this.#player.state.step));
      await Promise.all(players);
    };
    // A side whose run has failed says so itself.
    return (this.#moves = this.#moves
      .then(go)
      .catch(() => this.pause())
      .finally(() => {
        this.#movesUnderWay--;
        this.#player.requestUpdate();
      }));
  }
}
