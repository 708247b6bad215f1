// The few SVG shapes that a slide is made of. All text passes through `escaped`.
import { escapeMarkup } from '../embed/markup.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Style {
  fill: string;
  size?: number;
  bold?: boolean;
  mono?: boolean;
  /** Whether `x` is where the text ends. */
  alignEnd?: boolean;
}

/** Fonts cannot be measured outside a document, so widths are estimated from these shares of the font size. */
const CHARACTER_WIDTH = { mono: 0.602, sans: 0.56 };
const MONO = "'JetBrains Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace";
const WIDE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}]/u;

/** XML has no way to write control characters or half of a surrogate pair. */
export const escaped = (text: string): string =>
  escapeMarkup(text.toWellFormed().replace(/[\p{Cc}\uFFFE\uFFFF]/gu, '\uFFFD'));

function characterWidth(character: string, { size = 14, mono }: Style): number {
  return size * (WIDE.test(character) ? 1.2 : CHARACTER_WIDTH[mono ? 'mono' : 'sans']);
}

export function widthOf(text: string, style: Style): number {
  return [...text].reduce((sum, character) => sum + characterWidth(character, style), 0);
}

/** As much of `text` as fits in `width`, ending in an ellipsis if that is not all. */
export function fitted(text: string, width: number, style: Style): string {
  const kept = [];
  let used = 0;
  for (const character of text) {
    if ((used += characterWidth(character, style)) > width + 0.01) return `${kept.slice(0, -1).join('')}…`;
    kept.push(character);
  }
  return text;
}

/** `text` broken at spaces into at most `count` lines. */
export function wrapped(text: string, width: number, style: Style, count: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length === count || (lines.length > 0 && widthOf(longer, style) <= width))
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => fitted(line, width, style));
}

/** A line of text in one or more colours, with its baseline at `y`. */
export function label(x: number, y: number, content: string | { text: string; fill: string }[], style: Style): string {
  const { fill, size = 14, bold, mono, alignEnd } = style;
  const extras = [bold && 'font-weight="600"', mono && `font-family="${MONO}"`, alignEnd && 'text-anchor="end"'];
  const inner =
    typeof content === 'string'
      ? escaped(content)
      : content.map((run) => `<tspan fill="${run.fill}">${escaped(run.text)}</tspan>`).join('');
  const attributes = [`x="${x}" y="${y}" fill="${fill}" font-size="${size}"`, ...extras.filter(Boolean)];
  return `<text ${attributes.join(' ')} xml:space="preserve">${inner}</text>`;
}

export function rectangle(
  { x, y, width, height }: Box,
  look: { fill: string; stroke?: string; radius?: number; opacity?: number },
): string {
  const { fill, stroke = 'none', radius = 0, opacity = 1 } = look;
  const paint = `fill="${fill}" fill-opacity="${opacity}" stroke="${stroke}" stroke-width="1.5"`;
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" ${paint}/>`;
}

export function dot(x: number, y: number, radius: number, fill: string, stroke = 'none'): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke="${stroke}" stroke-width="2.5"/>`;
}
