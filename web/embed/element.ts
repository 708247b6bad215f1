import type { Mounted } from './mount.ts';

/** All that a player is set up with: see docs/embedding.md. */
export const ATTRIBUTES = [
  ...['src', 'link', 'scenario', 'runtime', 'module', 'compare', 'puzzle', 'step', 'from', 'to'],
  ...['theme', 'lang', 'readonly', 'autoplay', 'panels'],
];

/** Changing one of these keeps the reader's edits and step. */
const APPEARANCE = ['theme', 'lang', 'readonly', 'autoplay', 'panels'];

const STYLES = `
  :host { display: block; min-width: 0; min-height: 1px; /* An empty box at a frame's edge is never in view. */ }
  :host([hidden]) { display: none; }
  .isolated { all: initial; display: block; direction: ltr; }
  .notice { margin: 8px 0; padding: 10px 14px; border: 1px solid #b3261e; border-radius: 8px;
    background: #fdf3f2; color: #1b2230; font: 14px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
  .notice button { margin-left: 10px; padding: 4px 12px; font: inherit; cursor: pointer; }`;

/** `<loopline-player>`. It shows its own children until it has come into view and its player has loaded. */
export class LooplinePlayer extends HTMLElement {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: 'open' });
  /** Inherits nothing from the host's styles. */
  readonly #stage = Object.assign(document.createElement('div'), { className: 'isolated' });
  readonly #fallback = document.createElement('slot');
  readonly #watcher = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#load(),
  );
  #loading: Promise<Mounted | undefined> | undefined;
  #mounted: Mounted | undefined;

  constructor() {
    super();
    // A constructed sheet needs no permission from a Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(this.#fallback, this.#stage);
  }

  connectedCallback(): void {
    this.#watcher.observe(this);
  }

  disconnectedCallback(): void {
    this.#watcher.disconnect();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (!this.#loading || before === after) return;
    try {
      if (this.#mounted && APPEARANCE.includes(name)) return this.#mounted.restyle();
    } catch {
      // Loading again shows what is wrong with the attribute.
    }
    this.#reload();
  }

  /** The index of the current step, from 0. */
  get currentStep(): number {
    return this.#mounted?.step() ?? 0;
  }

  /** How many steps the run has; 0 until it has loaded. */
  get stepCount(): number {
    return this.#mounted?.stepCount() ?? 0;
  }

  /** Goes to a step, given its index or its anchor. Like `play`, this loads the player if need be. */
  async goTo(step: number | string): Promise<void> {
    await (await this.#load())?.goTo(step);
  }

  async play(): Promise<void> {
    (await this.#load())?.play();
  }

  async pause(): Promise<void> {
    (await this.#loading)?.pause();
  }

  #reload(): void {
    this.#loading = this.#mounted = undefined;
    void this.#load();
  }

  #load(): Promise<Mounted | undefined> {
    if (this.#loading) return this.#loading;
    const attempt: Promise<Mounted | undefined> = import('./mount.ts')
      .then(({ mount }) => mount(this))
      .then(
        (mounted) => (this.#loading === attempt ? this.#show(mounted) : this.#loading),
        (error: Error) => (this.#loading === attempt ? this.#fail(error) : this.#loading),
      );
    return (this.#loading = attempt);
  }

  async #show(mounted: Mounted): Promise<Mounted> {
    this.#mounted = mounted;
    this.#fallback.remove();
    this.#stage.replaceChildren(mounted.view);
    await mounted.view.updateComplete;
    return mounted;
  }

  #fail(error: Error): undefined {
    const notice = Object.assign(document.createElement('p'), { className: 'notice', role: 'alert' });
    // A failed download is a TypeError. Anything else would fail again in the same way.
    if (error instanceof TypeError) {
      const retry = Object.assign(document.createElement('button'), { textContent: 'Retry' });
      retry.addEventListener('click', () => this.#reload());
      notice.append(`Loopline could not be downloaded (${error.message}).`, retry);
    } else {
      notice.append(`Loopline: ${error.message}`);
    }
    this.#stage.replaceChildren(notice);
    this.#root.prepend(this.#fallback);
    return undefined;
  }
}
