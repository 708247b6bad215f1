/** What is wrong with the program's text, and the one-click fixes. */

import { nothing } from 'lit';
import { until } from 'lit/directives/until.js';

import { textOf } from '../../engine/index.ts';
import { mayHaveTypes, repairPaste } from '../source/paste-repairs.ts';
import { moduleOf } from '../state/player-state.ts';
import { action, type Notice } from './notice.ts';
import type { View } from './view.ts';

/** V8's words for module syntax in a script, and Node's for CommonJS variables in a module. */
const MODULE_SYNTAX = /outside a module|Unexpected token 'export'|top level bodies of modules/;
const COMMONJS_VARIABLE = /ReferenceError: (?:require|module|exports|__filename|__dirname) is not defined/;
/** What a program's stderr says when it was written for the other runtime. */
const NODE_GLOBAL =
  /ReferenceError: (process|require|module|exports|global|(?:set|clear)Immediate|Buffer|__dirname|__filename) is not defined|module specifier ["']((?:node:)[\w/]+|fs|events|timers\/promises)["']/;
const BROWSER_GLOBAL =
  /ReferenceError: (window|self|document|location|alert|(?:local|session)Storage|addEventListener|postMessage|reportError|(?:request|cancel)(?:AnimationFrame|IdleCallback)|MutationObserver|XMLHttpRequest) is not defined/;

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

/** The first kind of paste damage in the open file, and the button that undoes all of it. */
function pasteDamage(view: View) {
  const { program, file } = view.state;
  const { kinds, source } = repairPaste(program.files[file] ?? '');
  const kind = kinds.at(0);
  return kind && { kind, actions: [action(view, view.t(`fix.${kind}`), { type: 'repair', source })] };
}

export function sourceNotice(view: View): Notice | undefined {
  const { t, state, readonly } = view;
  const { syntaxError, recording, program, file } = state;
  const damage = readonly ? undefined : pasteDamage(view);

  if (syntaxError) {
    const { message, span } = syntaxError;
    const text = t('code.syntaxError', { ...span, message });
    const show = span.file !== file && span.file in program.files;
    const fixes = damage?.actions ?? (MODULE_SYNTAX.test(message) && !readonly ? moduleFixes(view) : []);
    return {
      level: 'error',
      text,
      actions: show ? [action(view, span.file, { type: 'openFile', name: span.file })] : fixes,
    };
  }
  if (damage?.kind === 'spaces') return { level: 'info', text: t('fix.foundSpaces'), actions: damage.actions };
  if (!recording || readonly) return undefined;
  const stderr = textOf(recording.result, 'stderr');
  const inBrowser = recording.runtime === 'browser';
  // A page goes on after an error, and has no exit code to tell of it.
  if (inBrowser ? !stderr.includes('Uncaught') : recording.result.exitCode === 0) return undefined;
  if (damage?.kind === 'fences') return { level: 'warning', text: t('fix.foundFences'), actions: damage.actions };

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
export function typesNotice(view: View) {
  const { program, file, syntaxError, recording } = view.state;
  const failed = syntaxError || (recording && textOf(recording.result, 'stderr').includes('TypeError'));
  if (view.readonly || !failed || !mayHaveTypes(program.files[file] ?? '')) return nothing;
  const notice = import('./types-notice.ts').then((module) => module.default(view));
  return until(notice.catch(() => nothing));
}
