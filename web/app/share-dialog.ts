import { html, LitElement, unsafeCSS } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

import type { EmbedOptions } from '../embed/options.ts';
import { elementSnippet, embedUrl, iframeSnippet, type Embed } from '../embed/snippets.ts';
import { encodeLink } from '../formats/link.ts';
import type { Link } from '../formats/session.ts';
import type { MessageKey, Translate } from '../messages/translator.ts';
import type { PlayerState } from '../player/state/player-state.ts';
import { baseStyles } from '../player/styles/index.ts';
import { icon, iconButton } from '../player/views/icons.ts';
import { renderSelect } from '../player/views/select.ts';
import { PANELS, type Panel } from '../player/views/view.ts';
import type { Exercise } from '../practice/exercises.ts';
import { stepSvg } from '../slide/step-svg.ts';
import { saveFile } from './save-file.ts';
import styles from './share-dialog.css?inline';

/** What is being shared. */
export interface Shared {
  link: Link;
  title: string;
  player: PlayerState;
  /** Set when the program is shared as a puzzle. */
  exercise?: Exercise;
  t: Translate;
}

/** The link to the current step, and the snippets that embed it, with a preview. */
class ShareDialog extends LitElement {
  static override styles = [...baseStyles, unsafeCSS(styles)];

  readonly #shared: Shared;
  readonly #fragment: string;
  #options: EmbedOptions = {};
  #status = '';

  constructor(shared: Shared, fragment: string) {
    super();
    this.#shared = shared;
    this.#fragment = fragment;
  }

  protected override render() {
    const { t } = this.#shared;
    const embed = this.#embed;
    return html`<dialog aria-labelledby="title" @close=${() => this.remove()}>
      <div class="head">
        <h2 id="title">${t(this.#shared.exercise ? 'share.puzzleTitle' : 'share.title')}</h2>
        ${iconButton('close', t('action.close'), () => this.#dialog.close())}
      </div>
      ${this.#renderField('share.link', this.#address)}
      <p class="note"><strong role="status">${this.#status}</strong> ${t('share.privacy')}</p>
      <h3>${t('share.embed')}</h3>
      <div class="embed">
        <div class="setup">
          ${this.#renderOptions()} ${this.#renderField('share.iframe', iframeSnippet(embed))}
          ${this.#renderField('share.element', elementSnippet(embed))}
          <button type="button" class="button svg" ?hidden=${!this.#shared.player.frame} @click=${this.#saveSvg}>
            ${icon('download')}${t('share.svg')}
          </button>
        </div>
        ${this.#renderPreview(embedUrl(embed))}
      </div>
    </dialog>`;
  }

  protected override firstUpdated(): void {
    this.#dialog.showModal();
    this.renderRoot.querySelector('input')?.focus();
    void this.#copy('share.link', this.#address);
  }

  get #dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog')!;
  }

  /** A puzzle's link asks for a prediction by itself, so only the other exercises have to be named. */
  get #otherExercise(): Exercise | undefined {
    const { exercise } = this.#shared;
    return exercise === 'predict' ? undefined : exercise;
  }

  get #address(): string {
    const section = this.#otherExercise ? `practice/${this.#otherExercise}/` : '';
    return `${location.origin}${location.pathname}#${section}${this.#fragment}`;
  }

  get #embed(): Embed {
    const { t, title, player } = this.#shared;
    return {
      ...this.#options,
      puzzle: this.#otherExercise,
      language: t.language === 'en' ? undefined : t.language,
      site: location.href,
      fragment: this.#fragment,
      title: t('share.frameTitle', { name: title }),
      fallback: player.program.files[player.program.entry],
    };
  }

  /** A new frame for each address, because navigating a frame would add to the page's history. */
  #renderPreview(address: string) {
    return keyed(address, html`<iframe title=${this.#shared.t('share.preview')} src=${address}></iframe>`);
  }

  #renderField(key: MessageKey, value: string) {
    const { t } = this.#shared;
    const selectAll = (event: Event) => (event.target as HTMLInputElement).select();
    return html`<div class="field">
      <label for=${key}>${t(key)}</label>
      <input id=${key} readonly .value=${value.replaceAll('\n', ' ')} @focus=${selectAll} />
      <button
        type="button"
        class="button"
        aria-label=${t('share.copyNamed', { name: t(key) })}
        @click=${() => this.#copy(key, value)}
      >
        ${t('share.copy')}
      </button>
    </div>`;
  }

  #renderOptions() {
    const { t } = this.#shared;
    const { readonly, autoplay, theme = 'auto', panels = PANELS } = this.#options;
    const set = (options: EmbedOptions) => {
      this.#options = { ...this.#options, ...options };
      this.requestUpdate();
    };
    const checkbox = (label: string, checked: boolean, toggle: () => void, disabled = false) =>
      html`<label
        ><input type="checkbox" .checked=${checked} ?disabled=${disabled} @change=${toggle} />${label}</label
      >`;
    const panelBox = (panel: Panel) => {
      const shown = panels.includes(panel);
      const toggle = () =>
        set({ panels: PANELS.filter((other) => (other === panel ? !shown : panels.includes(other))) });
      return checkbox(t(`panel.${panel}`), shown, toggle, shown && panels.length === 1);
    };
    const themes = renderSelect({
      label: t('share.theme'),
      value: theme,
      options: (['auto', 'light', 'dark'] as const).map((name) => [name, t(`theme.${name}`)]),
      choose: (name) => set({ theme: name }),
    });
    if (this.#shared.exercise) return html`<div class="options">${themes}</div>`;
    return html`<div class="options">
        ${checkbox(t('share.editable'), !readonly, () => set({ readonly: !readonly }))}
        ${checkbox(t('share.autoplay'), autoplay ?? false, () => set({ autoplay: !autoplay }))} ${themes}
      </div>
      <fieldset>
        <legend>${t('share.panels')}</legend>
        ${PANELS.map(panelBox)}
      </fieldset>`;
  }

  async #copy(key: MessageKey, text: string): Promise<void> {
    const { t } = this.#shared;
    try {
      await navigator.clipboard.writeText(text);
      this.#status = t('share.copied', { name: t(key) });
    } catch {
      this.#status = t('share.notCopied');
    }
    this.requestUpdate();
  }

  async #saveSvg(): Promise<void> {
    const { t, player } = this.#shared;
    const svg = await stepSvg(player, {
      language: t.language,
      theme: this.#options.theme === 'dark' ? 'dark' : 'light',
    });
    if (svg) saveFile(`step-${player.step + 1}.svg`, 'image/svg+xml', svg);
  }
}

customElements.define('loopline-share', ShareDialog);

/** Copies the link and opens the dialog. Rejects with `FormatError` if the program is too large for a link. */
export async function openShareDialog(parent: Element, shared: Shared): Promise<void> {
  const dialog = new ShareDialog(shared, await encodeLink(shared.link));
  parent.querySelector('loopline-share')?.remove();
  parent.append(dialog);
}
