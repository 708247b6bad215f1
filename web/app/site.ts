import { html, LitElement, nothing, unsafeCSS } from 'lit';

import { encodeLink } from '../formats/link.ts';
import { writeScenarioFile } from '../formats/scenario-file.ts';
import type { Program, Variant } from '../formats/session.ts';
import { PANELS, type PlayerView } from '../player/player-view.ts';
import { baseStyles } from '../player/styles/index.ts';
import { icon, iconButton } from '../player/views/icons.ts';
import { renderNotice } from '../player/views/notice.ts';
import { onDemand } from '../player/views/on-demand.ts';
import { renderHeader } from './header.ts';
import { saveFile } from './save-file.ts';
import { OPENING_SCENARIO, SCENARIOS } from './scenarios.ts';
import { renderSection } from './sections.ts';
import { SiteStore, type Message } from './site-store.ts';
import styles from './site.css?inline';

const PRESENTED = PANELS.filter((panel) => panel !== 'variables' && panel !== 'timeline');

/** The keys that a presenter's clicker sends. */
const CLICKER: Record<string, 1 | -1 | undefined> = { PageDown: 1, PageUp: -1 };

const renderRuleStrip = onDemand('picker.group.rules', () => import('../learn/views/rule-strip.ts'));

/** The page: a header over one player that fills the window. */
export class Site extends LitElement {
  static override styles = [...baseStyles, unsafeCSS(styles)];

  readonly #store = new SiteStore(() => this.requestUpdate());
  #dragging = false;
  #showsRules = false;
  #section: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#store.start();
    // Here the player is the whole page, so it also gets the keys that are pressed outside it.
    document.addEventListener('keydown', (event) => this.#onKey(event));
    // Files are taken on the way down, before the editor can insert them as text.
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      document.addEventListener(type, (event) => this.#onDrag(event), { capture: true });
    }
  }

  protected override render() {
    const { t, theme, place, program, message } = this.#store.state;
    if (!place && !program) return html`<div class="themed site" data-theme=${theme}></div>`;
    return html`<div class="themed site" data-theme=${theme}>
      ${renderHeader(this.#store, this.#player, () => this.#share())}
      <main class=${place ? 'section' : ''} tabindex="-1">
        ${message ? this.#renderMessage(message) : nothing} ${this.#renderProgressNotice()}
        ${place ? renderSection(place, this.#store) : this.#renderPlayground()}
        ${this.#dragging ? html`<div class="drop-target">${t('site.dropHere')}</div>` : nothing}
      </main>
      ${t.language === 'en' ? nothing : html`<footer class="note">${t('site.translated')}</footer>`}
    </div>`;
  }

  protected override updated(): void {
    const { t, place, source, lessons } = this.#store.state;
    const id = place ? place.path : source?.kind === 'scenario' && location.hash && source.scenario.id;
    const listing = SCENARIOS.find((scenario) => scenario.id === id);
    const name = listing ? (lessons?.[listing.id] ?? listing).title : place && t(`site.${place.section}`);
    const title = name ? t('share.frameTitle', { name }) : t('site.title');
    this.#followSection(place?.section ?? 'playground');
    if (document.title !== title) document.title = title;
    if (document.documentElement.lang !== t.language) document.documentElement.lang = t.language;
  }

  get #player(): PlayerView | null {
    return this.renderRoot.querySelector('loopline-view');
  }

  /** A link into another section vanishes with the one it is in, and the keyboard must not be left nowhere. */
  #followSection(section: string): void {
    const main = this.renderRoot.querySelector('main');
    if (!main || section === this.#section) return;
    main.scrollTo(0, 0);
    if (this.#section && document.activeElement === document.body) main.focus();
    this.#section = section;
  }

  #renderPlayground() {
    const { t, theme, program, position, compare, source, saving, presenting } = this.#store.state;
    return html`${saving ? nothing : renderNotice({ level: 'warning', text: t('draft.notSaved') })}
      ${this.#showsRules ? renderRuleStrip({ t, player: this.#player?.state }) : nothing}
      <loopline-view
        fill
        .presenting=${presenting}
        .panels=${presenting ? PRESENTED : undefined}
        .program=${program}
        .position=${position}
        .compare=${compare}
        .scenario=${source?.kind === 'scenario' ? source.scenario : undefined}
        .theme=${theme}
        .language=${t.language}
        @loopline-edit=${(event: CustomEvent<{ program: Program }>) => this.#store.edited(event.detail.program)}
        @loopline-compare=${(event: CustomEvent<{ compare?: Variant }>) => this.#store.setCompare(event.detail.compare)}
        @loopline-change=${() => this.requestUpdate()}
      >
        ${presenting ? nothing : this.#renderFileActions()} ${this.#renderWelcome()}
      </loopline-view>`;
  }

  /** The opening scenario says what the page is for, in the empty output. On a phone that is out of view. */
  #renderWelcome() {
    const { t, source } = this.#store.state;
    if (source?.kind !== 'scenario' || source.scenario.id !== OPENING_SCENARIO) return nothing;
    return html`<div slot=${matchMedia('(width < 640px)').matches ? 'intro' : 'welcome'} class="welcome">
      <strong>${t('site.welcome')}</strong>
      <p>${t('site.welcomeHow')}</p>
    </div>`;
  }

  /** Someone who only uses the playground has no progress to lose, and is not told. */
  #renderProgressNotice() {
    const { t, place } = this.#store.state;
    const { problem, hasUnsaved } = this.#store.progress;
    return problem && (place || hasUnsaved)
      ? renderNotice({ level: 'warning', text: t(`progress.${problem}`) })
      : nothing;
  }

  #renderMessage({ level, key, args, detail, restorable }: Message) {
    const { t } = this.#store.state;
    const undo = restorable && { label: t('action.undo'), run: () => this.#store.createDraft(restorable.program) };
    // A format's own message is the more exact, but exists only in English.
    const words = detail && t.language === 'en' ? { text: detail } : { text: t(key, args), detail };
    return renderNotice({
      level,
      ...words,
      actions: undo ? [undo] : [],
      dismiss: { label: t('action.dismiss'), run: () => this.#store.say(undefined) },
    });
  }

  #renderLearnActions() {
    const { t, source } = this.#store.state;
    const id = source?.kind === 'scenario' && source.scenario.id;
    const toggleRules = () => {
      this.#showsRules = !this.#showsRules;
      this.requestUpdate();
    };
    return html`${id ? iconButton('lesson', t('site.lesson'), () => this.#store.go(`learn/${id}`)) : nothing}
      <button
        type="button"
        class="button square quiet"
        aria-label=${t('site.rules')}
        title=${t('site.rules')}
        aria-pressed=${this.#showsRules}
        @click=${toggleRules}
      >
        ${icon('rules')}
      </button>`;
  }

  #renderFileActions() {
    const { t, source } = this.#store.state;
    const chosen = async (event: Event) => {
      const input = event.target as HTMLInputElement;
      if (input.files?.length) await this.#store.openFiles(input.files);
      input.value = '';
    };
    const deleteDraft = source?.kind === 'draft' && (() => this.#store.deleteDraft(source.id));
    return html`<div slot="actions" class="file-actions">
      <input type="file" accept=".js,.cjs,.mjs,.json" multiple hidden @change=${chosen} />
      ${this.#renderLearnActions()} ${iconButton('puzzle', t('site.asPuzzle'), () => this.#practise())}
      ${iconButton('open', t('site.open'), () => this.renderRoot.querySelector('input')?.click())}
      ${iconButton('download', t('site.download'), () => this.#download())}
      ${deleteDraft ? iconButton('trash', t('draft.delete'), deleteDraft) : nothing}
    </div>`;
  }

  #onKey(event: KeyboardEvent): void {
    const direction = CLICKER[event.key];
    if (!direction || !this.#store.state.presenting || !this.#player) return this.#player?.handleKey(event);
    event.preventDefault();
    this.#player.dispatch({ type: 'advance', direction });
  }

  async #practise(): Promise<void> {
    try {
      await this.#store.go(await encodeLink({ ...this.#store.linkOf(this.#player!.state.program), puzzle: true }));
    } catch (error) {
      this.#store.sayNotShared(error);
    }
  }

  #onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    this.#dragging = event.type === 'dragover';
    this.requestUpdate();
    if (event.type === 'drop') void this.#store.openFiles(event.dataTransfer.files);
  }

  /** What the program is called in a file or a frame's title. */
  #titleOf(program: Program): string {
    const { source } = this.#store.state;
    return (source?.kind === 'scenario' && source.scenario.title) || program.entry;
  }

  #download(): void {
    const { program, compare } = this.#store.state;
    if (!program) return;
    try {
      const text = writeScenarioFile(program, { title: this.#titleOf(program), compare });
      saveFile('scenario.json', 'application/json', text);
    } catch (error) {
      this.#store.sayNotShared(error);
    }
  }

  async #share(): Promise<void> {
    const player = this.#player!;
    player.pause();
    try {
      const [{ openShareDialog }, anchor] = await Promise.all([import('./share-dialog.ts'), player.anchor()]);
      const { program, step } = player.state;
      await openShareDialog(this.renderRoot.querySelector('main')!, {
        link: { ...this.#store.linkOf(program), position: step > 0 ? anchor : undefined },
        title: this.#titleOf(program),
        player: player.state,
        t: this.#store.state.t,
      });
    } catch (error) {
      this.#store.sayNotShared(error);
    }
  }
}
