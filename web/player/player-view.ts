import { html, LitElement, nothing, type PropertyValues } from 'lit';

import type { Anchor, Run, RunInput } from '../engine/index.ts';
import { engine } from '../engine/shared-engine.ts';
import type { Scenario, Variant } from '../formats/session.ts';
import { translator } from '../messages/translator.ts';
import { describeEnding, narrate, type Catalogue } from '../narration/index.ts';
import type { Analysis } from './analysis/analysis.ts';
import type { CodePane } from './code/code-pane.ts';
import type { Comparison } from './comparison/comparison.ts';
import { intentOfKey } from './keys.ts';
import { Motion } from './motion/motion.ts';
import { prefersReducedMotion } from './state/pace.ts';
import { printedCount, type Intent, type PlayerState } from './state/player-state.ts';
import { PlayerStore, type Opening, type Position } from './state/player-store.ts';
import { playerStyles } from './styles/index.ts';
import { renderCode } from './views/code.ts';
import { renderDeck } from './views/deck.ts';
import type { Renaming } from './views/file-tabs.ts';
import { renderInspector } from './views/inspector.ts';
import { renderNotices } from './views/notices.ts';
import { onDemand } from './views/on-demand.ts';
import { renderOutput } from './views/output.ts';
import { renderOutside } from './views/outside.ts';
import { renderStage } from './views/stage.ts';
import type { Panel, View } from './views/view.ts';
import { loadWords } from './words.ts';

export { PANELS, type Panel } from './views/view.ts';
export type { Position };

/** `auto` follows the reader's system. */
export type Theme = 'light' | 'dark' | 'auto';

/** The narrowest that a chip on a rail may get, in pixels. */
const CHIP_WIDTH = 88;

const attachAnalysis = onDemand('panel.verdict', () => import('./analysis/index.ts'));
const attachComparison = onDemand('site.compare', () => import('./comparison/index.ts'));

/**
 * A program with its run: code, output, stage, narration, transport and timeline. It depends on nothing around
 * it and adapts to its own width.
 *
 * @fires loopline-step - Another frame is shown. `detail` is `{ step, total, frame }`.
 * @fires loopline-edit - The visitor changed the program. `detail` is `{ program }`.
 * @fires loopline-compare - The visitor changed the other side, or closed it. `detail` is `{ compare }`.
 * @fires loopline-change - Anything in `state` changed.
 * @slot actions - Beside the file tabs.
 * @slot intro - In the narration's place, at the first step.
 * @slot welcome - In the output's place, until something is printed.
 */
export class PlayerView extends LitElement {
  static override styles = playerStyles;
  static override properties = {
    program: { attribute: false },
    position: { attribute: false },
    range: { attribute: false },
    compare: { attribute: false },
    scenario: { attribute: false },
    panels: { attribute: false },
    readonly: { type: Boolean },
    autoplay: { type: Boolean },
    quiz: { type: Boolean },
    presenting: { type: Boolean, reflect: true },
    fill: { type: Boolean, reflect: true },
    theme: {},
    language: {},
  };

  /** Setting another program starts afresh. Setting the one that an edit reported changes nothing. */
  declare program: RunInput | undefined;
  /** The step at which `program` opens. */
  declare position: Position | undefined;
  /** The steps that can be visited, until the program is edited. */
  declare range: Opening['range'];
  /** Shows the program a second time beside the first, with these settings. */
  declare compare: Variant | undefined;
  /** Where `program` came from. While that is unedited, a comparison takes its text for the other module system. */
  declare scenario: Scenario | undefined;
  /** Default: all. */
  declare panels: readonly Panel[] | undefined;
  declare readonly: boolean | undefined;
  /** Plays as soon as a program has run, unless the reader asks for reduced motion. */
  declare autoplay: boolean | undefined;
  /** Leaves out what would tell the steps beyond `range`: the verdict, and the narration of its last step. */
  declare quiz: boolean | undefined;
  /** Large type for a projector, with `fill`. */
  declare presenting: boolean | undefined;
  /** Takes the height that it is given. Otherwise it sizes itself. */
  declare fill: boolean | undefined;
  declare theme: Theme | undefined;
  /** A language tag. One with no translation gives English. */
  declare language: string | undefined;

  /** The parts that attach themselves once they have been downloaded. */
  readonly extensions: { analysis?: Analysis; comparison?: Comparison } = {};

  readonly #store = new PlayerStore(engine, (previous) => this.#onChange(previous));
  readonly #resizes = new ResizeObserver(() => this.#measure());
  readonly #renaming: Renaming = { active: false, set: (active) => void this.#setRenaming(active) };
  #motion: Motion | undefined;
  #drawn = this.#store.state;
  #t = translator();
  #narration: Catalogue | undefined;
  #taken: Opening & { program?: RunInput } = {};
  #loads = 0;
  #released = false;
  #room = 3;

  get state(): PlayerState {
    return this.#store.state;
  }

  /** The run that is showing, for questions about it. The player disposes of it. */
  get run(): Run | undefined {
    return this.#store.run;
  }

  get #comparison() {
    return this.compare && this.extensions.comparison;
  }

  /** Does what a control of the player would. */
  dispatch(intent: Intent): void {
    this.#takeProperties();
    if (!this.#comparison?.takes(intent)) this.#store.dispatch(intent);
  }

  /** Resolves once the newest program has run and every move asked for has been made. */
  settled(): Promise<void> {
    this.#takeProperties();
    return this.#store.settled();
  }

  /** Shows a step, counted from 0 or named by an anchor. Resolves when it is drawn. */
  async goTo(position: Position): Promise<void> {
    this.#takeProperties();
    await this.#store.goTo(position);
    await this.updateComplete;
  }

  play(): void {
    this.dispatch({ type: 'play' });
  }

  pause(): void {
    this.dispatch({ type: 'pause' });
  }

  /** Names the current step in a way that outlives releases. Undefined while the program does not run. */
  anchor(): Promise<Anchor | undefined> {
    this.#takeProperties();
    return this.#store.anchor();
  }

  /** Acts on a key. The player does this itself while it has the focus; a page may pass it other keys. */
  handleKey(event: KeyboardEvent): void {
    const intent = intentOfKey(event, this.#comparison?.jointState ?? this.state);
    if (!intent) return;
    event.preventDefault();
    this.dispatch(intent);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
    if (this.#released) this.#store.load(this.state.program, { position: this.state.step, range: this.range });
    this.#released = false;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#store.release();
    this.#released = this.#loads > 0;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated || changed.has('language')) void this.#loadLanguage();
    this.#takeProperties();
    if (this.state.frame !== this.#drawn.frame) this.#motion?.capture();
  }

  /** Until there is a program there are no controls, so that nothing typed or pressed can be lost. */
  protected override shouldUpdate(): boolean {
    return this.program !== undefined;
  }

  protected override render() {
    const view = this.#view();
    const { shows, analysis } = view;
    const comparison = this.#comparison;
    return html`<div
      class="themed player ${this.fill ? 'fill' : ''}"
      data-theme=${this.theme ?? 'auto'}
      lang=${this.#t.language}
      tabindex="-1"
      @keydown=${this.handleKey}
    >
      <div class="layout">
        <div class="panels">
          <div class="program">
            ${shows('code') ? renderCode(view, this.#renaming, this.#loads) : html`<slot name="actions"></slot>`}
            <div class="notices" part="notices">
              ${renderNotices(view)} ${view.state.recording && shows('output') ? attachAnalysis(view, this) : nothing}
              ${this.compare ? attachComparison(view, this) : nothing}
            </div>
            ${shows('output') && !comparison ? renderOutside(view) : nothing}
            ${shows('output') ? (comparison?.renderOutputs(view) ?? renderOutput(view)) : nothing}
          </div>
          ${comparison?.renderSides(view) ?? renderStage(view, this.#room)}
        </div>
        ${renderDeck(comparison?.jointView(view) ?? view)} ${renderInspector(view)} ${analysis?.renderCard(view)}
      </div>
      <svg class="trail" aria-hidden="true"><path /></svg>
      <div class="flights" inert></div>
    </div>`;
  }

  protected override firstUpdated(): void {
    const root = this.#find('.player')!;
    this.#motion = new Motion(root, (line) => this.#find<CodePane>('loopline-code')?.endOfLine(line));
    root.addEventListener('scroll', () => this.#motion?.drawTrail(this.state), { capture: true, passive: true });
  }

  protected override updated(): void {
    const previous = this.#drawn;
    const state = (this.#drawn = this.state);
    // Chips set off from source lines, so those must be in place first.
    this.#find<CodePane>('loopline-code')?.flush();
    if (printedCount(state) !== printedCount(previous)) this.#find('.output-body')?.scrollTo(0, 2 ** 30);
    if (state.selection && !previous.selection) this.#find('.inspector')?.focus({ preventScroll: true });
    const deselected = state.selection ? undefined : previous.selection?.journeys.at(-1)?.chip;
    if (deselected) this.#recoverFocus(`[data-chip="${deselected.id}"]`);
    this.#measure();
    if (state.frame !== previous.frame) this.#motion?.animate(previous, state);
  }

  #find<Found extends HTMLElement>(selector: string): Found | null {
    return this.renderRoot.querySelector(selector);
  }

  #view(): View {
    const { state } = this;
    const { frame, recording } = state;
    const isQuestion = this.quiz && state.step === recording?.last && state.step < recording.result.steps - 1;
    return {
      state,
      dispatch: (intent) => this.dispatch(intent),
      t: this.#t,
      narration: this.#narration,
      analysis:
        this.quiz || this.compare || this.panels?.includes('output') === false ? undefined : this.extensions.analysis,
      sentence: isQuestion
        ? { headline: this.#t('run.question'), reason: '' }
        : frame && narrate(frame.narration, this.#narration),
      ending: recording && describeEnding(recording.result.ending, this.#narration),
      shows: (panel) => this.panels?.includes(panel) ?? true,
      readonly: this.readonly ?? false,
    };
  }

  /** Commands call this too: one that follows the setting of `program` at once is meant for that program. */
  #takeProperties(): void {
    const { program, position, range } = this;
    const taken = this.#taken;
    this.#taken = { program, position, range };
    const isNewProgram = program !== taken.program && program !== this.state.program;
    if (program && (isNewProgram || range !== taken.range)) this.#load(program);
    else if (position !== undefined && position !== taken.position) void this.#store.goTo(position);
  }

  #load(program: RunInput): void {
    this.#loads++;
    this.#renaming.active = false;
    this.#store.load(program, { position: this.position, range: this.range });
    if (this.autoplay && !prefersReducedMotion()) this.#store.dispatch({ type: 'play' });
  }

  async #loadLanguage(): Promise<void> {
    const { language } = this;
    // If a translation cannot be downloaded, the words already showing stay.
    const words = await loadWords(language).catch(() => undefined);
    if (!words || language !== this.language) return;
    this.#t = words.t;
    this.#narration = words.narration;
    this.requestUpdate();
  }

  #onChange(previous: PlayerState): void {
    this.requestUpdate();
    const { program, step, frame, recording } = this.state;
    const emit = (type: string, detail?: object) =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    if (program !== previous.program) emit('loopline-edit', { program });
    if (frame && frame !== previous.frame) emit('loopline-step', { step, total: recording?.result.steps, frame });
    emit('loopline-change');
  }

  #measure(): void {
    if (!this.#motion) return;
    const width = this.#find('.station .rail')?.clientWidth;
    const room = width ? Math.max(2, Math.floor(width / CHIP_WIDTH)) : this.#room;
    if (room !== this.#room) queueMicrotask(() => this.requestUpdate());
    this.#room = room;
    this.#motion.drawTrail(this.state);
  }

  /** Closing a card or a field removes the focused element. The focus then goes to `selector`, or to the player. */
  #recoverFocus(selector: string): void {
    if (this.ownerDocument.activeElement !== this.ownerDocument.body) return;
    (this.#find(selector) ?? this.#find('.player'))?.focus({ preventScroll: true });
  }

  async #setRenaming(active: boolean): Promise<void> {
    this.#renaming.active = active;
    this.requestUpdate();
    await this.updateComplete;
    this.#recoverFocus('.file-name, .tab.open button');
    this.#find<HTMLInputElement>('.file-name')?.select();
  }
}

if (!customElements.get('loopline-view')) customElements.define('loopline-view', PlayerView);

declare global {
  interface HTMLElementTagNameMap {
    'loopline-view': PlayerView;
  }
}
