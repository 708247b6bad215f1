import { html, nothing, type ReactiveController } from 'lit';

import {
  DEFAULT_JITTER,
  textOf,
  type Divergence,
  type Outcome,
  type Outcomes,
  type RunInput,
  type Why,
} from '../../engine/index.ts';
import { engine } from '../../engine/shared-engine.ts';
import { PROGRAM_FIELDS } from '../../formats/session.ts';
import { explainVerdict } from '../../narration/analysis.ts';
import type { PlayerView } from '../player-view.ts';
import type { Recording, Selection } from '../state/player-state.ts';
import { icon } from '../views/icons.ts';
import type { View } from '../views/view.ts';
import { outcomeName, renderOutcomesCard } from './outcomes-card.ts';
import { renderPair } from './pair.ts';
import { rowsOf, type Row } from './rows.ts';
import { judge, renderVerdictText } from './verdict.ts';
import { worded } from './worded-view.ts';

/** Whether two programs have the same outcomes, because they differ at most in which of them they replay. */
function isSameSearch(a: RunInput, b: RunInput | undefined): boolean {
  return PROGRAM_FIELDS.every((field) => field === 'choices' || a[field] === b?.[field]);
}

/** Searches for the outcomes of a player's run in the background, and shows what follows from them. */
export class Analysis implements ReactiveController {
  jitter = DEFAULT_JITTER;
  outcomes: Outcomes | undefined;
  /** The one among `outcomes` that the player's run gives. */
  outcome: Outcome | undefined;
  /** How the run, as the left, differs from the one that it replaced, whose choices were `otherChoices`. */
  parting: { divergence: Divergence; otherChoices: string } | undefined;
  /** The lines of the run's stdout. */
  lines: Row[] = [];
  /** The second line that was picked for the selected one, and why the two are in their order. */
  pair: { selection: Selection; line: number; why: Why } | undefined;

  readonly #player: PlayerView;
  #recording: Recording | undefined;
  #searched: RunInput | undefined;
  /** The search under way. */
  #search: Promise<void> | undefined;
  #movableWrites = new Set<number>();
  #isOpen = false;

  constructor(player: PlayerView) {
    this.#player = player;
    player.addController(this);
    queueMicrotask(() => player.requestUpdate());
  }

  hostUpdate(): void {
    const { state, run, compare } = this.#player;
    const recording = compare ? undefined : state.recording;
    if (state.selection || state.stale || !recording) this.#isOpen = false;
    if (recording === this.#recording) return;

    this.#recording = recording;
    this.parting = this.#search = undefined;
    this.lines = rowsOf(recording?.result.output ?? []).filter(({ stream }) => stream === 'stdout');
    this.#show(recording && run && isSameSearch(run.input, this.#searched) ? this.outcomes : undefined);
    if (recording) this.#startSearch();
  }

  setJitter(jitter: number): void {
    this.jitter = jitter;
    this.#startSearch();
  }

  /** Replays an outcome, and goes to the step at which it parts from the run that was showing. */
  async pick({ choices }: Outcome): Promise<void> {
    const player = this.#player;
    const replaced = player.state.program;
    player.dispatch({ type: 'configure', settings: choices ? { choices } : {} });
    await player.settled();
    const { run } = player;
    // The player reports a failure of the engine itself, and a run that has been replaced has nothing to say.
    const other = await engine.run(replaced).catch(() => undefined);
    const divergence = other && (await run?.divergence(other).catch(() => undefined));
    other?.dispose();
    if (!divergence || run !== player.run) return;
    this.parting = { divergence, otherChoices: replaced.choices ?? '' };
    player.requestUpdate();
    await player.goTo(divergence.left.step);
  }

  /** Asks why two lines are in their order. It waits for the search, which knows whether they can swap. */
  async explain(selection: Selection, selected: number, line: number | undefined): Promise<void> {
    await this.#search;
    const why = line === undefined ? undefined : await this.#player.run?.why(selected, line).catch(() => undefined);
    this.pair = why && line !== undefined ? { selection, line, why } : undefined;
    this.#player.requestUpdate();
    await this.#player.updateComplete;
    this.#find('.pair')?.scrollIntoView({ block: 'nearest' });
  }

  async setOpen(isOpen: boolean): Promise<void> {
    const player = this.#player;
    if (isOpen) player.dispatch({ type: 'deselect' });
    this.#isOpen = isOpen;
    player.requestUpdate();
    await player.updateComplete;
    this.#find(isOpen ? '.outcomes' : '.verdict')?.focus({ preventScroll: true });
  }

  /** The pill beside the output's heading. */
  renderVerdict(plain: View) {
    const view = worded(plain);
    const { outcomes, outcome } = this;
    if (!outcomes)
      return this.#search ? html`<span class="note searching">${view.t('outcomes.searching')}</span>` : nothing;
    const remark = view.state.program.choices ? outcomeName(view, outcomes, outcome) : undefined;
    return html`<button
      type="button"
      class="verdict ${outcomes.verdict}"
      title=${explainVerdict(outcomes, view.narration).reason}
      aria-expanded=${this.#isOpen}
      @click=${() => this.setOpen(!this.#isOpen)}
    >
      ${renderVerdictText(view, outcomes, remark)}
    </button>`;
  }

  /** The mark of a write that another outcome lacks, or has elsewhere. */
  renderMark(view: View, write: number) {
    if (!this.#movableWrites.has(write)) return nothing;
    const label = worded(view).t('outcomes.movable');
    return html`<span class="movable" role="img" aria-label=${label} title=${label}>${icon('swap')}</span>`;
  }

  renderCard(view: View) {
    return this.#isOpen && this.outcomes ? renderOutcomesCard(worded(view), this, this.outcomes) : nothing;
  }

  renderPair(view: View) {
    return renderPair(worded(view), this);
  }

  #find(selector: string): HTMLElement | null {
    return this.#player.renderRoot.querySelector(selector);
  }

  #startSearch(): void {
    const { run } = this.#player;
    if (!run) return;
    const search: Promise<void> = judge(run, this.jitter)
      .catch(() => undefined)
      .then((outcomes) => {
        if (search !== this.#search || run !== this.#player.run) return;
        this.#search = undefined;
        this.#searched = run.input;
        this.#show(outcomes);
        this.#player.requestUpdate();
      });
    this.#search = search;
  }

  #show(outcomes: Outcomes | undefined): void {
    const result = this.#recording?.result;
    const all = [...(outcomes?.outcomes ?? []), ...(outcomes?.stalled ? [outcomes.stalled] : [])];
    const stdout = result && textOf(result, 'stdout');
    const choices = this.#player.run?.input.choices ?? '';
    this.outcomes = outcomes;
    this.outcome =
      all.find((outcome) => outcome.choices === choices) ??
      all.find((outcome) => outcome.stdout === stdout && outcome.exit === result?.exitCode);
    const movable = new Set(this.outcome?.movable);
    this.#movableWrites = new Set(this.lines.filter(({ line }) => movable.has(line)).map(({ write }) => write));
  }
}
