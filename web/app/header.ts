import { html, nothing } from 'lit';

import { scenarioProgram } from '../formats/scenario-file.ts';
import { MODULE_KINDS, RUNTIMES, type ModuleKind, type Variant } from '../formats/session.ts';
import type { PlayerView } from '../player/player-view.ts';
import { fixedModule, moduleOf, type PlayerState } from '../player/state/player-state.ts';
import { icon, type IconName } from '../player/views/icons.ts';
import { renderSelect } from '../player/views/select.ts';
import { moduleName } from '../player/views/text.ts';
import { renderLanguagePicker } from './language-picker.ts';
import { renderPicker } from './picker.ts';
import { SECTIONS } from './sections.ts';
import type { SiteStore } from './site-store.ts';

const LOGO = html`<svg class="logo" viewBox="0 0 36 24" aria-hidden="true">
  <rect x="2" y="6" width="32" height="16" rx="8" />
  <circle cx="25" cy="6" r="5" />
</svg>`;

/** An unedited scenario has its own text for each module system. Anything else is rewritten by the player. */
function switchModule(store: SiteStore, player: PlayerView, module: ModuleKind): void {
  const { source } = store.state;
  if (module === player.state.program.module) return;
  const files = source?.kind === 'scenario' ? scenarioProgram(source.scenario, { module }).files : undefined;
  player.dispatch({ type: 'switchModule', module, files });
}

/** What a comparison opens with: the other module system, or another runtime where that would change nothing. */
function counterpart(state: PlayerState): Variant {
  const { runtime = 'node22' } = state.program;
  if (runtime === 'browser' || runtime === 'node10') return { runtime: 'node22' };
  if (fixedModule(state.program)) return { runtime: runtime === 'node18' ? 'node22' : 'node18' };
  return { module: moduleOf(state) === 'cjs' ? 'esm' : 'cjs' };
}

function renderCompareToggle(store: SiteStore, player: PlayerView | null) {
  const { t, compare } = store.state;
  const toggle = () => store.setCompare(compare || !player ? undefined : counterpart(player.state));
  return html`<button
    type="button"
    class="button compare ${compare ? 'primary' : ''}"
    aria-pressed=${compare !== undefined}
    @click=${toggle}
  >
    ${icon('compare')}<span>${t('site.compare')}</span>
  </button>`;
}

function renderSwitches(store: SiteStore, player: PlayerView | null) {
  const { t, program } = store.state;
  const current = player ? moduleOf(player.state) : 'cjs';
  const fixed = program && fixedModule(program);
  return html`<div class="switches">
    ${renderSelect({
      label: t('site.runtime'),
      value: program?.runtime ?? 'node22',
      options: RUNTIMES.map((runtime) => [runtime, t(`runtime.${runtime}`)]),
      choose: (runtime) => player?.dispatch({ type: 'configure', settings: { runtime } }),
    })}
    <div class="segments" role="group" aria-label=${t('site.module')} title=${fixed ? t('site.moduleFixed') : nothing}>
      ${MODULE_KINDS.map(
        (module) =>
          html`<button
            type="button"
            aria-pressed=${module === current}
            ?disabled=${fixed !== undefined && module !== fixed}
            @click=${() => player && switchModule(store, player, module)}
          >
            ${moduleName(t, module, program?.runtime)}
          </button>`,
      )}
    </div>
    ${renderCompareToggle(store, player)}
  </div>`;
}

function renderToggle(name: IconName, label: string, isOn: boolean, toggle: () => void) {
  return html`<button
    type="button"
    class="button square quiet ${name}"
    aria-label=${label}
    title=${label}
    aria-pressed=${isOn}
    @click=${toggle}
  >
    ${icon(name)}
  </button>`;
}

function renderPreferences(store: SiteStore) {
  const { t, theme, place, presenting = false } = store.state;
  const dark = theme === 'auto' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
  return html`<div class="preferences">
    ${renderLanguagePicker(store)}
    ${place ? nothing : renderToggle('present', t('site.present'), presenting, () => store.setPresenting(!presenting))}
    ${renderToggle('moon', t('site.darkTheme'), dark, () => store.setTheme(dark ? 'light' : 'dark'))}
  </div>`;
}

function renderSections(store: SiteStore) {
  const { t, place } = store.state;
  const openPlayground = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    store.openPlayground();
  };
  const current = (name?: string) => (name === place?.section ? 'page' : nothing);
  return html`<nav aria-label=${t('site.sections')}>
    <a href="./" aria-current=${current()} @click=${openPlayground}>${t('site.playground')}</a>
    ${SECTIONS.map((name) => html`<a href="#${name}" aria-current=${current(name)}>${t(`site.${name}`)}</a>`)}
  </nav>`;
}

/** The bar above the player: what runs, on what, and the way to share it. */
export function renderHeader(store: SiteStore, player: PlayerView | null, share: () => void) {
  const { t, place } = store.state;
  const shareButton = html`<button type="button" class="button primary share" @click=${share}>
    ${icon('share')}<span>${t('share.open')}</span>
  </button>`;
  return html`<header>
    <h1>${LOGO}<span class="name">Loopline</span></h1>
    ${place ? nothing : [renderPicker(store), renderSwitches(store, player)]} ${renderSections(store)}
    ${renderPreferences(store)} ${place ? nothing : shareButton}
  </header>`;
}
