import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';

import { textOf } from '../../engine/index.ts';
import { mayHaveTypes, repairPaste } from '../source/paste-repairs.ts';
import { moduleOf, type Intent } from '../state/player-state.ts';
import { icon, iconButton } from './icons.ts';
import { withCode } from './text.ts';
import type { View } from './view.ts';

/** A message with buttons that act on it. */
export interface Notice {
  level: 'error' | 'warning' | 'info';
  text: string;
  detail?: string;
  actions?: { label: string; run(): void }[];
  dismiss?: { label: string; run(): void };
}

/** V8's words for module syntax in a script, and Node's for CommonJS variables in a module. */
const MODULE_SYNTAX = /outside a module|Unexpected token 'export'|top level bodies of modules/;
const COMMONJS_VARIABLE = /ReferenceError: (?:require|module|exports|__filename|__dirname) is not defined/;
/** What a program's stderr says when it was written for the other runtime. */
const NODE_GLOBAL =
  /ReferenceError: (process|require|module|exports|global|(?:set|clear)Immediate|Buffer|__dirname|__filename) is not defined|module specifier ["']((?:node:)[\w/]+|fs|events|timers\/promises)["']/;
const BROWSER_GLOBAL =
  /ReferenceError: (window|self|document|location|alert|(?:local|session)Storage|addEventListener|postMessage|reportError|(?:request|cancel)(?:AnimationFrame|IdleCallback)|MutationObserver|XMLHttpRequest) is not defined/;

export function renderNotice({ level, text, detail, actions = [], dismiss }: Notice) {
  return html`<div class="notice ${level}" role=${level === 'error' ? 'alert' : 'status'}>
    ${level === 'info' ? nothing : icon('warning')}
    <p>${withCode(text)} ${detail ? html`<span class="detail">${withCode(detail)}</span>` : nothing}</p>
    ${actions.map(({ label, run }) => html`<button type="button" class="button small" @click=${run}>${label}</button>`)}
    ${dismiss ? iconButton('close', dismiss.label, dismiss.run) : nothing}
  </div>`;
}

function action({ dispatch }: View, label: string, intent: Intent) {
  return { label, run: () => dispatch(intent) };
}

/** The two ways out when the code is written for the module system that is not in force. */
function moduleFixes(view: View) {
  const { t, state } = view;
  const module = moduleOf(state);
  const other = module === 'cjs' ? 'esm' : 'cjs';
  if (!state.file.endsWith('.js')) return [];
  return [
    action(view, t(`fix.runAs.${other}`), { type: 'switchModule', module: other, files: state.program.files }),
    action(view, t(`fix.rewrite.${module}`), { type: 'switchModule', module }),
  ];
}

/** What is wrong with the text, with a one-click fix where there is one. */
function sourceNotice(view: View): Notice | undefined {
  const { t, state, readonly } = view;
  const { syntaxError, recording, program, file } = state;
  const { kinds, source } = repairPaste(program.files[file] ?? '');
  const damage = readonly ? undefined : kinds[0];
  const repair = damage && [action(view, t(`fix.${damage}`), { type: 'repair', source })];

  if (syntaxError) {
    const { message, span } = syntaxError;
    const text = t('code.syntaxError', { ...span, message });
    const show = span.file !== file && span.file in program.files;
    const fixes = repair ?? (MODULE_SYNTAX.test(message) && !readonly ? moduleFixes(view) : []);
    return {
      level: 'error',
      text,
      actions: show ? [action(view, span.file, { type: 'openFile', name: span.file })] : fixes,
    };
  }
  if (damage === 'spaces') return { level: 'info', text: t('fix.foundSpaces'), actions: repair };
  if (!recording || readonly) return undefined;
  const stderr = textOf(recording.result, 'stderr');
  const inBrowser = recording.runtime === 'browser';
  // A page goes on after an error, and has no exit code to tell of it.
  if (inBrowser ? !stderr.includes('Uncaught') : recording.result.exitCode === 0) return undefined;
  if (damage === 'fences') return { level: 'warning', text: t('fix.foundFences'), actions: repair };

  if (!inBrowser && moduleOf(state) === 'esm' && COMMONJS_VARIABLE.test(stderr)) {
    return { level: 'warning', text: t('fix.commonJsInModule'), actions: moduleFixes(view) };
  }
  const name = (inBrowser ? NODE_GLOBAL : BROWSER_GLOBAL).exec(stderr)?.slice(1).join('');
  if (!name) return undefined;
  const runtime = inBrowser ? 'node22' : 'browser';
  const label = t('fix.runOn', { runtime: t(`runtime.${runtime}`) });
  const actions = [action(view, label, { type: 'configure', settings: { runtime } })];
  return { level: 'warning', text: t('fix.otherRuntime', { name }), actions };
}

/** If the check cannot be downloaded, the program's own error has to do. */
function typesNotice(view: View) {
  const { program, file, syntaxError, recording } = view.state;
  const failed = syntaxError || (recording && textOf(recording.result, 'stderr').includes('TypeError'));
  if (view.readonly || !failed || !mayHaveTypes(program.files[file] ?? '')) return nothing;
  const notice = import('./types-notice.ts').then((module) => module.default(view));
  return until(notice.catch(() => nothing));
}

/** How the run is going, or why it did not end by itself. */
function runNotice(view: View): Notice | undefined {
  const { t, state, ending } = view;
  const { failure, progress, recording, stale } = state;
  if (failure) {
    const actions = failure.kind === 'oversized' ? [] : [action(view, t('action.retry'), { type: 'retry' })];
    return { level: 'error', text: t(`run.${failure.kind}`, { detail: failure.detail }), actions };
  }
  if (progress) {
    const actions = [action(view, t('run.stop'), { type: 'stop' })];
    return { level: 'info', text: t('run.progress', { steps: progress.steps }), actions };
  }
  if (!recording || !ending || stale) return undefined;

  const { result } = recording;
  const { kind } = result.ending;
  if (kind === 'exited' || kind === 'syntaxError') {
    return result.truncated ? { level: 'info', text: t('run.truncated', { steps: result.steps }) } : undefined;
  }
  const actions = result.resumable ? [action(view, t('run.keepGoing'), { type: 'keepGoing' })] : [];
  return { level: kind === 'alive' ? 'info' : 'warning', text: ending.headline, detail: ending.reason, actions };
}

/** What the player did on the visitor's behalf. */
function changeNotice(view: View): Notice | undefined {
  const { t, state } = view;
  const dismiss = action(view, t('action.dismiss'), { type: 'dismiss' });
  if (state.displaced) return { level: 'info', text: t('run.moved'), dismiss };
  if (state.recording?.result.staleChoices && state.program.choices) {
    const actions = [action(view, t('run.showUsual'), { type: 'configure', settings: {} })];
    return { level: 'warning', text: t('run.staleChoices'), actions };
  }
  if (!state.change) return undefined;
  const actions = [action(view, t('action.undo'), { type: 'undo' })];
  return { level: 'info', text: t(`change.${state.change.kind}`), actions, dismiss };
}

/** Everything that the player has to tell, apart from the narration. */
export function renderNotices(view: View) {
  const { program, file, syntaxError, recording } = view.state;
  const draw = (notice: Notice | undefined) => (notice ? renderNotice(notice) : nothing);
  // Looking for paste damage reads the whole file, which is too much to repeat at every step.
  const source = guard([program, file, syntaxError, recording, view.t, view.readonly], () => [
    draw(sourceNotice(view)),
    typesNotice(view),
  ]);
  return html`${draw(changeNotice(view))} ${source} ${draw(runNotice(view))}`;
}
