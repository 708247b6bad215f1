import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { live } from 'lit/directives/live.js';

import type { Editor, EditorContent, EditorListener } from './editor.ts';
import { highlight, type Token } from './highlight.ts';
import { columnsOf, gutterClasses, lineClasses, type Marks } from './marks.ts';

/** The plain view draws every line, so longer files go to the editor, which draws only those in view. */
const PLAIN_LINES = 400;
const PLAIN_CHARACTERS = 40_000;
/** How long the text box must be left alone before the editor takes its place, in milliseconds. */
const HANDOVER_REST = 700;

function renderTokens(tokens: Token[]) {
  return tokens.map(({ text, class: name }) => (name ? html`<span class="token-${name}">${text}</span>` : text));
}

/** The tokens between two offsets of their line. */
function sliceTokens(tokens: Token[], from: number, to: number): Token[] {
  let offset = 0;
  return tokens.map((token) => {
    const start = offset;
    offset += token.text.length;
    return { ...token, text: token.text.slice(Math.max(0, from - start), Math.max(0, to - start)) };
  });
}

function renderLine(tokens: Token[], line: number, { error, current, origin }: Marks) {
  const candidates = [
    { name: 'error-code', range: error?.range },
    { name: 'origin-code', range: origin },
    { name: 'current-code', range: current?.range },
  ];
  const mark = candidates.find(({ range }) => range?.line === line);
  if (!mark?.range) return renderTokens(tokens);
  const [from, to] = columnsOf(mark.range, tokens.map(({ text }) => text).join('').length);
  const part = (start: number, end: number) => renderTokens(sliceTokens(tokens, start, end));
  return [part(0, from), html`<span class=${mark.name}>${part(from, to)}</span>`, part(to, Infinity)];
}

/** The line that a reader wants in view. */
function markedLine({ origin, current }: Marks): number | undefined {
  return (origin ?? current?.range)?.line;
}

/**
 * One file's text with its marks. It starts as highlighted lines under a transparent text area, which costs
 * almost nothing to download and already takes edits, and becomes CodeMirror when that has loaded.
 */
export class CodePane extends LitElement {
  static override properties = {
    content: { attribute: false },
    listener: { attribute: false },
    wantsEditor: { type: Boolean },
  };

  declare content: EditorContent;
  declare listener: EditorListener;
  /** Whether now is a good time to download the editor. */
  declare wantsEditor: boolean;

  #editor: Editor | undefined;
  #editorRequested = false;
  #lastTouched = 0;
  #composing = false;
  /** A pane that narrows wraps its lines, which may push the marked one out of view. */
  readonly #resizes = new ResizeObserver(() => this.hasUpdated && this.#followMarks());

  /** Draws any pending change now. */
  flush(): void {
    this.performUpdate();
  }

  /** Where a line's text ends on screen, if the line is in view. */
  endOfLine(line: number): DOMPoint | undefined {
    const row = this.#editor ? this.#editor.row(line) : this.querySelectorAll('.plain-line')[line - 1];
    if (!row) return undefined;
    const text = document.createRange();
    text.selectNodeContents(row);
    const { top, height, left } = row.getBoundingClientRect();
    const pane = this.getBoundingClientRect();
    const y = top + height / 2;
    const x = Math.min(Math.max(text.getBoundingClientRect().right, left) + 6, pane.right - 12);
    return y > pane.top && y < pane.bottom ? new DOMPoint(x, y) : undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  /** The player's styles and measurements reach in, so there is no shadow root. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render() {
    return html`<div class="editor"></div>
      ${this.#editor ? nothing : this.#renderPlain()}`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    this.#editor?.show(this.content);
    const { name, source, readonly, marks } = this.content;
    const isLong = source.length > PLAIN_CHARACTERS || source.split('\n').length > PLAIN_LINES;
    if (isLong || (this.wantsEditor && !readonly)) void this.#loadEditor();

    const before = changed.get('content');
    if (before?.name !== name || markedLine(before.marks) !== markedLine(marks)) this.#followMarks();
  }

  #renderPlain() {
    const { source, marks, readonly, label } = this.content;
    const lines = highlight(source.slice(0, PLAIN_CHARACTERS)).slice(0, PLAIN_LINES);
    const touch = () => (this.#lastTouched = performance.now());
    return html`<div class="plain">
      <div class="plain-text">
        <div aria-hidden="true">${lines.map((tokens, index) => this.#renderRow(tokens, index + 1, marks))}</div>
        <textarea
          aria-label=${label}
          spellcheck="false"
          autocapitalize="off"
          ?readonly=${readonly}
          .value=${live(source)}
          @focus=${touch}
          @select=${touch}
          @keydown=${touch}
          @compositionstart=${() => (this.#composing = true)}
          @compositionend=${() => (this.#composing = false)}
          @input=${(event: InputEvent) => this.listener.edit((event.target as HTMLTextAreaElement).value)}
        ></textarea>
      </div>
    </div>`;
  }

  #renderRow(tokens: Token[], line: number, marks: Marks) {
    const toggle = () => this.listener.toggleBreakpoint(line);
    return html`<div class="plain-row">
      <div class="line-number ${gutterClasses(marks, line)}" @click=${toggle}>${line}</div>
      <div class="plain-line ${lineClasses(marks, line)}">${renderLine(tokens, line, marks)}</div>
    </div>`;
  }

  #plainExtent(line: number) {
    const { offsetTop = 0, offsetHeight = 0 } = this.querySelectorAll<HTMLElement>('.plain-row')[line - 1] ?? {};
    return { top: offsetTop, bottom: offsetTop + offsetHeight };
  }

  async #loadEditor(): Promise<void> {
    if (this.#editorRequested) return;
    this.#editorRequested = true;
    // Without the editor the text area goes on working, so a failed download needs no message.
    const loaded = await import('./editor.ts').catch(() => undefined);
    if (!loaded) return;
    while (this.#composing || performance.now() - this.#lastTouched < HANDOVER_REST) {
      await new Promise((resolve) => setTimeout(resolve, HANDOVER_REST / 2));
    }

    const textArea = this.querySelector('textarea')!;
    const { scrollTop } = this.querySelector('.plain')!;
    const hadFocus = textArea.matches(':focus');
    this.#editor = new loaded.Editor(this.querySelector('.editor')!, this.content, {
      edit: (source) => this.listener.edit(source),
      toggleBreakpoint: (line) => this.listener.toggleBreakpoint(line),
    });
    this.requestUpdate();
    this.performUpdate();
    // The editor knows the height of its lines only after its first frame.
    requestAnimationFrame(() => {
      this.#editor?.scroller.scrollTo(0, scrollTop);
      this.#followMarks();
    });
    if (hadFocus) this.#editor.focus(textArea.selectionStart, textArea.selectionEnd);
  }

  /** Scrolls the pane, and never the page around it, until the marked line is in view, unless someone is typing. */
  #followMarks(retries = 2): void {
    const line = markedLine(this.content.marks);
    if (!line || this.matches(':focus-within')) return;
    const scroller = this.#editor?.scroller ?? this.querySelector('.plain')!;
    const height = parseFloat(getComputedStyle(this).lineHeight);
    const { top, bottom } = this.#editor?.extent(line) ?? this.#plainExtent(line);
    const highest = Math.max(top - height, Math.min(top, bottom + height / 2 - scroller.clientHeight));
    scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, bottom + 2 * height - scroller.clientHeight), highest);
    // The editor only guesses the height of wrapped lines until they have been scrolled into view.
    if (retries > 0) requestAnimationFrame(() => this.#followMarks(retries - 1));
  }
}

if (!customElements.get('loopline-code')) customElements.define('loopline-code', CodePane);
