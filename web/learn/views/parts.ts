/** The pieces that several views of this section are made of. */

import { html } from 'lit';

import { icon } from '../../player/views/icons.ts';
import { phrasesOf } from '../lesson.ts';
import type { LearnContext } from './context.ts';

/** A lesson's sentence, with its code and its printed lines set apart. */
export function prose(sentence: string): unknown[] {
  return phrasesOf(sentence).map(({ kind, text }) => {
    if (kind === 'text') return text;
    return kind === 'code' ? html`<code>${text}</code>` : html`<samp>${text}</samp>`;
  });
}

export function backToLine({ t }: LearnContext) {
  return html`<a class="back" href="#learn">${icon('previous')}${t('learn.all')}</a>`;
}

export const TICK = html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d="m4 8.5 3 3 5-6.5" /></svg>`;
