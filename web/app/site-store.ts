import { readDroppedFiles } from '../formats/dropped-files.ts';
import { FormatError } from '../formats/format-error.ts';
import { decodeLink, encodeLink } from '../formats/link.ts';
import { scenarioProgram } from '../formats/scenario-file.ts';
import type { Anchor, Link, Program, Scenario, ScenarioLink, Variant } from '../formats/session.ts';
import { loadTranslator, pickLanguage } from '../messages/languages.ts';
import { translator, type MessageArguments, type MessageKey, type Translate } from '../messages/translator.ts';
import type { Theme } from '../player/player-view.ts';
import { Progress } from '../progress/progress.ts';
import { Drafts, newDraftId, type Draft } from './drafts.ts';
import { readPreference, writePreference } from './preferences.ts';
import { loadScenario, loadTranslatedLessons, OPENING_SCENARIO } from './scenarios.ts';
import { placeOf, type Place } from './sections.ts';

/** Where the program on the page came from. Editing anything but a draft starts a new draft. */
export type Source = { kind: 'scenario'; scenario: Scenario } | { kind: 'draft'; id: string } | { kind: 'link' };

/** Something that the site has to say. */
export interface Message {
  level: 'error' | 'warning' | 'info';
  key: MessageKey;
  args?: MessageArguments;
  detail?: string;
  /** A deleted draft, which Undo brings back. */
  restorable?: Draft;
}

/** All that the site around the player shows. */
export interface SiteState {
  /** The section that is showing in place of the playground. */
  place?: Place;
  source?: Source;
  program?: Program;
  position?: Anchor;
  /** The settings of a second run, shown beside the first. */
  compare?: Variant;
  drafts: Draft[];
  message?: Message;
  /** False once an edit has failed to reach storage. */
  saving: boolean;
  theme: Theme;
  presenting?: boolean;
  t: Translate;
  /** The scenarios' titles, in a language other than English. */
  lessons?: Record<string, { title: string }>;
}

/** What a history entry with no link in its address shows. */
type Visit = { draft?: string; opening?: true } | null;

const BLANK: Program = { files: { 'main.js': '' }, entry: 'main.js' };

/** The link of a scenario, if the program is still that scenario with at most its switches changed. */
function asScenarioLink(scenario: Scenario, program: Program): ScenarioLink | undefined {
  const { runtime, module, choices } = program;
  const content = ({ files, entry, inputs, env, replies, html }: Program) =>
    JSON.stringify([files, entry, inputs, env, replies, html]);
  if (!scenario.id || content(program) !== content(scenarioProgram(scenario, program))) return undefined;
  return { scenario: scenario.id, runtime, module, choices };
}

function refusal(subject: 'link' | 'file', error: unknown): Message {
  if (error instanceof FormatError)
    return { level: 'error', key: `${subject}.${error.problem}`, detail: error.message };
  return { level: 'error', key: subject === 'link' ? 'link.scenarioDownload' : 'file.corrupt' };
}

/** Owns the site's state: which program is open, and how that maps to the address, the history and storage. */
export class SiteStore {
  readonly progress = new Progress(
    () => localStorage,
    () => this.#set({}),
  );
  #state: SiteState;
  readonly #onChange: () => void;
  readonly #drafts = new Drafts(() => localStorage);
  /** Rises with each change of program, so that a slow download cannot replace a later choice. */
  #visits = 0;
  /** The language last asked for, which may still be downloading. */
  #language = 'en';
  /** The history entry of the last program shown. */
  #playground: { address?: string; visit?: Visit } = {};

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    const theme = readPreference('theme');
    this.#state = {
      drafts: this.#drafts.all,
      saving: true,
      theme: theme === 'light' || theme === 'dark' ? theme : 'auto',
      t: translator(),
    };
  }

  get state(): SiteState {
    return this.#state;
  }

  /** Shows what the address asks for, now and whenever it changes. */
  async start(): Promise<void> {
    addEventListener('popstate', () => this.#route());
    addEventListener('storage', ({ key }) => {
      this.#drafts.refresh(key ?? '');
      this.progress.refresh();
      this.#set({});
    });
    void this.#translate(pickLanguage([readPreference('language') ?? '', ...navigator.languages]));
    await this.#route();
    if (this.#drafts.hasUnreadable && !this.#state.message) this.say({ level: 'warning', key: 'draft.unreadable' });
  }

  /** The link of a program that is, or came from, the one on the page. */
  linkOf(program: Program): Link {
    const { source, compare } = this.#state;
    return { ...((source?.kind === 'scenario' && asScenarioLink(source.scenario, program)) || { program }), compare };
  }

  /** Goes to an address of the page, given without its "#". With `replaceState`, Back skips the one being left. */
  async go(fragment: string, method: 'pushState' | 'replaceState' = 'pushState'): Promise<void> {
    history[method](null, '', `#${fragment}`);
    await this.#route();
  }

  async openScenario(id: string): Promise<void> {
    await this.go(await encodeLink({ scenario: id }));
  }

  /** Leaves a section for the program that was last showing. */
  openPlayground(): void {
    if (!this.#state.place) return;
    const { address = location.pathname + location.search, visit = null } = this.#playground;
    history.pushState(visit, '', address);
    void this.#route();
  }

  openDraft(id: string): void {
    this.#visit({ draft: id }, 'pushState');
    void this.#route();
  }

  /** Starts a new draft, blank unless given a program. */
  createDraft(program: Program = { ...BLANK }, position?: Anchor): void {
    const id = newDraftId();
    this.#visits++;
    this.#visit({ draft: id }, 'pushState');
    const saving = this.#drafts.save(id, program);
    this.#set({ place: undefined, source: { kind: 'draft', id }, program, position, saving, message: undefined });
  }

  /** Saves a draft that is edited elsewhere than in the playground. Tells whether it reached storage. */
  keepDraft(id: string, program: Program): boolean {
    return this.#drafts.save(id, program);
  }

  deleteDraft(id: string): void {
    const restorable = this.#drafts.get(id);
    this.#drafts.remove(id);
    void this.#route({ level: 'info', key: 'draft.deleted', restorable });
  }

  /** Opens scripts or a scenario file as a new draft. */
  async openFiles(files: Iterable<File>): Promise<void> {
    try {
      const { program, position, compare, puzzle } = await readDroppedFiles(files);
      if (puzzle) return await this.go(await encodeLink({ program, puzzle }));
      this.createDraft(program, position);
      this.setCompare(compare);
    } catch (error) {
      this.say(refusal('file', error));
    }
  }

  /** Records a change that the visitor made in the player. */
  async edited(program: Program): Promise<void> {
    const { source } = this.#state;
    const link = this.linkOf(program);
    if (source?.kind === 'draft') return this.#set({ program, saving: this.#drafts.save(source.id, program) });
    if (link.program) return this.createDraft(program);

    const visit = ++this.#visits;
    this.#set({ program });
    const fragment = await encodeLink(link);
    if (visit !== this.#visits) return;
    history.replaceState(null, '', `#${fragment}`);
    this.#playground = { address: location.href };
  }

  /** Opens, changes or closes the second run. A scenario's address follows. */
  setCompare(compare: Variant | undefined): void {
    this.#set({ compare });
    const { source, program } = this.#state;
    if (program && source?.kind === 'scenario') void this.edited(program);
  }

  say(message: Message | undefined): void {
    this.#set({ message });
  }

  /** Says why a program could not be put in a link or a file. */
  sayNotShared(error: unknown): void {
    this.say({ level: 'error', key: 'share.failed', detail: (error as Error).message });
  }

  setTheme(theme: Theme): void {
    writePreference('theme', theme);
    this.#set({ theme });
  }

  setPresenting(presenting: boolean): void {
    this.#set({ presenting });
  }

  /** What a link's fragment holds, or the message that says why it cannot be opened. Empty if it is no link. */
  async resolve(fragment: string): Promise<Partial<SiteState> & { link?: Link }> {
    try {
      const link = await decodeLink(fragment);
      const opened = link && (await this.#resolveLink(link));
      if (!link || opened) return { link, ...opened };
      return { message: { level: 'error', key: 'link.unknownScenario', args: { id: link.scenario ?? '' } } };
    } catch (error) {
      return { message: refusal('link', error) };
    }
  }

  setLanguage(language: string): void {
    writePreference('language', language);
    void this.#translate(language);
  }

  #set(changes: Partial<SiteState>): void {
    this.#state = { ...this.#state, ...changes, drafts: this.#drafts.all };
    this.#onChange();
  }

  async #translate(language: string): Promise<void> {
    this.#language = language;
    const t = await loadTranslator(language).catch(() => undefined);
    if (language === this.#language)
      this.#set(t ? { t } : { message: { level: 'warning', key: 'site.downloadLanguage' } });
    const lessons = await loadTranslatedLessons(language);
    if (t && language === this.#language) this.#set({ lessons });
  }

  #visit(visit: Visit, method: 'pushState' | 'replaceState'): void {
    history[method](visit, '', location.pathname + location.search);
    this.#playground = { visit };
  }

  /** A link that cannot be opened leaves the visitor's own program showing, under a message. */
  async #route(message?: Message): Promise<void> {
    const visit = ++this.#visits;
    const place = placeOf(location.hash);
    if (place) return this.#set({ place, message });

    const { link, message: problem, ...linked } = await this.resolve(location.hash);
    const opened = link ? linked : await this.#resolveVisit();
    if (visit !== this.#visits) return;
    message = problem ?? message;
    if (link?.puzzle)
      return this.#set({ place: { section: 'practice', path: `predict/${location.hash.slice(1)}` }, message });

    const source = opened?.source;
    if (location.hash === '' && source && source.kind !== 'link') {
      this.#visit(source.kind === 'draft' ? { draft: source.id } : { opening: true }, 'replaceState');
    }
    if (location.hash !== '') this.#playground = { address: location.href };
    this.#set({ place: undefined, position: undefined, compare: undefined, message, ...opened });
  }

  async #resolveLink(link: Link): Promise<Partial<SiteState> | undefined> {
    const { position, compare } = link;
    if (link.program) return { source: { kind: 'link' }, program: link.program, position, compare };
    const scenario = await loadScenario(link.scenario);
    if (!scenario) return undefined;
    const program = { ...scenarioProgram(scenario, link), ...(link.choices ? { choices: link.choices } : {}) };
    return { source: { kind: 'scenario', scenario }, program, position: position ?? scenario.position, compare };
  }

  /** With no link: what this history entry showed, else the newest draft, else the opening scenario. */
  async #resolveVisit(): Promise<Partial<SiteState> | undefined> {
    const visit = history.state as Visit;
    const draft = visit?.opening ? undefined : (this.#drafts.get(visit?.draft ?? '') ?? this.#drafts.all[0]);
    if (draft) return { source: { kind: 'draft', id: draft.id }, program: draft.program };
    return this.#resolveLink({ scenario: OPENING_SCENARIO });
  }
}
