import { html, nothing } from 'lit';

import type { Program } from '../../formats/session.ts';
import { highlight } from '../../player/code/highlight.ts';
import type { Puzzle } from '../model/puzzle.ts';
import type { Words } from './round.ts';

function renderFile(name: string, source: string, badge?: string) {
  const lines = highlight(source.replace(/\r\n?/g, '\n').trimEnd()).map((tokens) =>
    tokens.map((token) => html`<span class=${token.class ? `token-${token.class}` : nothing}>${token.text}</span>`),
  );
  return html`<div class="file-head">
      <span>${name}</span>${badge ? html`<strong class="setting">${badge}</strong>` : nothing}
    </div>
    <div class="source">${lines.map((tokens) => html`<code>${tokens}</code>`)}</div>`;
}

/** What else the output depends on, as a shell would show it. */
function renderSurroundings({ env = {}, inputs = [] }: Program) {
  const settings = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const events = inputs.map(({ kind, time, target = '', data = '' }) => `${time} ms: ${kind} ${target} ${data}`);
  const lines = [...settings, ...events];
  return lines.length > 0
    ? html`<p class="surroundings">${lines.map((line) => html`<code>${line}</code>`)}</p>`
    : nothing;
}

/** A program to read. The player's code pane would give the answer away, by the colour of the dot beside each line. */
export function renderListing(t: Words, { program, module }: Puzzle) {
  const { files, entry, runtime = 'node22' } = program;
  const setting = t('practice.setting', { runtime: t(`runtime.${runtime}`), module: t(`module.${module}`) });
  const others = Object.entries(files).filter(([name]) => name !== entry);
  return html`<div class="card listing" role="group" aria-label=${t('panel.code')} tabindex="0">
    ${renderFile(entry, files[entry], runtime === 'browser' ? t('runtime.browser') : setting)}
    ${others.map(([name, source]) => renderFile(name, source))}
    ${program.html ? renderFile('<body>', program.html) : nothing} ${renderSurroundings(program)}
  </div>`;
}
