// HTML in which whatever is put in stays text, unless it is markup made here.
import { phrasesOf } from '../../../web/learn/lesson.ts';
import { highlight } from '../../../web/player/code/highlight.ts';

export class Markup {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }
}

/** @param {unknown} value @returns {string} */
function written(value) {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(written).join('');
  if (value === undefined || value === false) return '';
  return String(value).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** @param {TemplateStringsArray} parts @param {unknown[]} values */
export const html = (parts, ...values) =>
  new Markup(parts.map((part, index) => part.replace(/\n\s+/g, '\n') + written(values[index])).join(''));

/** A lesson's sentence, with its code and its printed lines set apart. @param {string} sentence */
export const prose = (sentence) =>
  phrasesOf(sentence).map(({ kind, text }) => {
    if (kind === 'text') return text;
    return kind === 'code' ? html`<code>${text}</code>` : html`<samp>${text}</samp>`;
  });

/** Coloured source, with each line in an element that the style sheet can number. @param {string} source */
export function listing(source) {
  const lines = highlight(source.trimEnd()).map((tokens) => {
    const text = tokens.map(({ text, class: name }) =>
      name ? html`<span class="token-${name}">${text}</span>` : text,
    );
    return html`<span class="line">${text}${'\n'}</span>`;
  });
  return html`<pre class="source"><code>${lines}</code></pre>`;
}
