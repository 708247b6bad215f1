import type { ReactiveController } from 'lit';

import type { Divergence, Outcomes, RunInput } from '../../engine/index.ts';
import type { Variant } from '../../formats/session.ts';
import { rowsOf, type Row } from '../analysis/rows.ts';
import { judge } from '../analysis/verdict.ts';
import { worded } from '../analysis/worded-view.ts';
import type { PlayerView } from '../player-view.ts';
import { moduleOf, type Intent, type PlayerState } from '../state/player-state.ts';
import type { Panel, View } from '../views/view.ts';
import { Alignment, type Steps } from './alignment.ts';
import { JointTransport } from './joint-transport.ts';
import { otherSide, type OtherText } from './other-side.ts';
import { renderOutputs } from './outputs.ts';
import { renderSides } from './sides.ts';

/** The player around the two sides has the code, the outputs and the transport. */
const SIDE_PANELS: Panel[] = ['stack', 'queues', 'waiting', 'narration'];

/** What is known once both sides have run. */
export interface Findings {
  divergence: Divergence | null;
  rows: [Row[], Row[]];
  /** They come later, and never for a run that was refused. */
  verdicts: [Outcomes?, Outcomes?];
  transport: JointTransport;
}

/** Runs a player's program a second time with other settings, and shows the two in place of its stage. */
export class Comparison implements ReactiveController {
  readonly sides = [document.createElement('loopline-view'), document.createElement('loopline-view')] as const;
  findings: Findings | undefined;
  otherText: OtherText = 'same';
  /** Whether the other side shows its own text. */
  showsCode = false;

  readonly #player: PlayerView;
  #mayRewrite = true;
  /** What the sides were last made from. */
  #made: { program: RunInput; variant: Variant } | undefined;

  constructor(player: PlayerView) {
    this.#player = player;
    player.addController(this);
    queueMicrotask(() => player.requestUpdate());
    for (const side of this.sides) {
      side.readonly = true;
      for (const type of ['loopline-step', 'loopline-edit', 'loopline-change']) {
        side.addEventListener(type, (event) => event.stopPropagation());
      }
      // A side would otherwise step by itself.
      side.addEventListener('keydown', (event) => event.key !== 'Escape' && player.handleKey(event), { capture: true });
    }
  }

  /** The player's state, with joint steps for steps. */
  get jointState(): PlayerState | undefined {
    return this.findings?.transport.state;
  }

  hostUpdate(): void {
    const { compare: variant, state, theme, language, panels = SIDE_PANELS } = this.#player;
    if (!variant) return this.hostDisconnected();
    this.sides.forEach((side, index) => {
      const shown = SIDE_PANELS.filter((panel) => panels.includes(panel));
      if (index === 1 && this.showsCode && this.otherText !== 'same') shown.push('code');
      if (String(side.panels) !== String(shown)) side.panels = shown;
      Object.assign(side, { theme, language });
    });
    const isCurrent = state.program === this.#made?.program && variant === this.#made.variant;
    if (isCurrent) this.findings?.transport.follow();
    else if (!state.busy && state.recording) void this.#compare((this.#made = { program: state.program, variant }));
  }

  hostDisconnected(): void {
    this.findings?.transport.pause();
    this.findings = this.#made = undefined;
  }

  /** Carries out an intent of the transport. False if it is the player's to carry out. */
  takes(intent: Intent): boolean {
    return this.findings?.transport.takes(intent) ?? false;
  }

  /** Changes the other side's settings, or closes it. */
  setVariant(compare: Variant | undefined): void {
    this.#player.compare = compare;
    this.#player.dispatchEvent(
      new CustomEvent('loopline-compare', { detail: { compare }, bubbles: true, composed: true }),
    );
  }

  setMayRewrite(mayRewrite: boolean): void {
    this.#mayRewrite = mayRewrite;
    this.#made = undefined;
    this.#player.requestUpdate();
  }

  toggleCode(): void {
    this.showsCode = !this.showsCode;
    this.#player.requestUpdate();
  }

  /** The view for the transport and the timeline. Each side has its own narration. */
  jointView(view: View): View {
    return {
      ...view,
      state: this.jointState ?? view.state,
      shows: (panel) => panel !== 'narration' && view.shows(panel),
    };
  }

  renderSides(view: View) {
    return renderSides(worded(this.jointView(view)), this, this.#player.compare ?? {});
  }

  renderOutputs(view: View) {
    return renderOutputs(worded(view), this);
  }

  async #compare(made: { program: RunInput; variant: Variant }): Promise<void> {
    const player = this.#player;
    const [left, right] = this.sides;
    const original = { program: made.program, module: moduleOf(player.state), scenario: player.scenario };
    // Without the rewriter the text runs as it is, and the side says so.
    const other = await otherSide(original, made.variant, this.#mayRewrite).catch(() =>
      otherSide(original, made.variant, false),
    );
    if (made !== this.#made) return;

    this.findings?.transport.pause();
    this.findings = undefined;
    this.otherText = other.text;
    left.program = { ...made.program };
    right.program = other.program;
    for (const side of this.sides) side.dispatch({ type: 'setSpeed', speed: player.state.speed });
    await Promise.all([left.settled(), right.settled()]);
    // A side whose run has failed says so itself.
    const findings = await this.#find().catch(() => undefined);
    if (made !== this.#made || !findings) return;
    this.findings = findings;
    player.requestUpdate();

    for (const [index, { run }] of this.sides.entries()) {
      findings.verdicts[index] = run && (await judge(run).catch(() => undefined));
      if (made !== this.#made) return;
      player.requestUpdate();
    }
  }

  async #find(): Promise<Findings | undefined> {
    const [left, right] = this.sides.map(({ run }) => run);
    const { recording } = this.#player.state;
    if (!left || !right || !recording) return undefined;
    const divergence = await left.divergence(right);
    const rows: Findings['rows'] = [rowsOf(left.result.output), rowsOf(right.result.output)];

    // The sides print their nth lines together.
    const [lefts, rights] = rows.map((side) =>
      side.flatMap(({ stream, step }) => (stream === 'stdout' ? (step ?? []) : [])),
    );
    const printings = lefts.slice(0, rights.length).map((step, line): Steps => [step, rights[line]]);
    const parting: Steps | undefined = divergence ? [divergence.left.step, divergence.right.step] : undefined;
    const alignment = new Alignment([left.result.steps, right.result.steps], printings, parting);
    return {
      divergence,
      rows,
      verdicts: [],
      transport: new JointTransport(this.#player, this.sides, alignment, recording),
    };
  }
}
