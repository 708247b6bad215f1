// The HTML that the Share dialog hands out.
import { escapeMarkup } from './markup.ts';
import { writeOptions, type EmbedOptions } from './options.ts';

export interface Embed extends EmbedOptions {
  /** The address of the page. */
  site: string;
  /** From `encodeLink`. */
  fragment: string;
  /** What a screen reader calls the frame. */
  title?: string;
  /** The program's text, which the element's snippet shows where there is no JavaScript. */
  fallback?: string;
}

const FRAME_HEIGHT = '900';

function attributes(entries: [string, string][]): string {
  return entries.map(([name, value]) => (value === '' ? name : `${name}="${escapeMarkup(value)}"`)).join(' ');
}

/** The address of the page that holds one player and nothing else. */
export function embedUrl({ site, fragment, ...options }: Embed): string {
  const url = new URL('embed.html', site);
  url.search = new URLSearchParams(writeOptions(options)).toString();
  url.hash = fragment;
  return url.href;
}

export function iframeSnippet(embed: Embed): string {
  const frame = { src: embedUrl(embed), title: embed.title || 'Loopline', width: '100%', height: FRAME_HEIGHT };
  return `<iframe ${attributes(Object.entries(frame))} loading="lazy" frameborder="0"></iframe>`;
}

export function elementSnippet({ site, fragment, fallback, ...options }: Embed): string {
  const script = attributes([['src', new URL('loopline-player.js', site).href]]);
  const scenario = /^scenario=([\w-]+)$/.exec(fragment)?.[1];
  const player = attributes([scenario ? ['scenario', scenario] : ['link', `#${fragment}`], ...writeOptions(options)]);
  // In Markdown, a blank line would end the HTML.
  const code = fallback
    ? `<pre><code>${escapeMarkup(fallback.trimEnd()).replace(/\n(?=\s*\n)/g, '&#10;')}</code></pre>`
    : '';
  return `<script type="module" ${script}></script>\n<loopline-player ${player}>${code && `\n${code}\n`}</loopline-player>`;
}
