import { html } from 'lit';

import type { ModuleKind, Runtime } from '../../engine/index.ts';
import type { Translate } from '../../messages/translator.ts';

/** Shows what stands between backticks as code. Everything stays text. */
export function withCode(text: string): unknown[] {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part));
}

/** A virtual time, with a decimal only while that says something. */
export function milliseconds(t: Translate, time: number): string {
  return t('stage.milliseconds', { time: time < 10 ? time : Math.round(time) });
}

/** The name of a module system. What is CommonJS in Node is a classic script in a browser. */
export function moduleName(t: Translate, module: ModuleKind, runtime: Runtime | undefined): string {
  return t(runtime === 'browser' && module === 'cjs' ? 'module.classic' : `module.${module}`);
}
