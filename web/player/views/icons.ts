import { html, type TemplateResult } from 'lit';

/** Strokes on a 16 by 16 grid. */
const PATHS = {
  first: 'M4 3.5v9M12 3.5 7 8l5 4.5z',
  previous: 'M13 8H3m4-4L3 8l4 4',
  play: 'M5 3l8 5-8 5z',
  pause: 'M4.5 3.5h1.5v9H4.5zM10 3.5h1.5v9H10z',
  next: 'M3 8h10M9 4l4 4-4 4',
  last: 'M12 3.5v9M4 3.5 9 8l-5 4.5z',
  up: 'M3 11l5-6 5 6',
  add: 'M8 3.5v9M3.5 8h9',
  close: 'M4.5 4.5l7 7m0-7-7 7',
  rename: 'M3 13l.7-3 7-7L13 5.3l-7 7z',
  open: 'M2 4v8.5h12v-7H8L6.5 3.5H2z',
  download: 'M8 2.5v8M5 7.5l3 3 3-3M3 13.5h10',
  trash: 'M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9',
  lesson: 'M8 4.5C7 3.5 5 3 2 3v9c3 0 5 .5 6 1.5 1-1 3-1.5 6-1.5V3c-3 0-5 .5-6 1.5zv9',
  rules: 'M6.5 4h7m-7 4h7m-7 4h7M2.5 4h.5m-.5 4h.5m-.5 4h.5',
  moon: 'M13.5 9.5A5.7 5.7 0 0 1 6.5 2.5a5.7 5.7 0 1 0 7 7z',
  swap: 'M5 13V3M2.5 5.5 5 3l2.5 2.5M11 3v10m-2.5-2.5L11 13l2.5-2.5',
  check: 'M3 8.5l3.5 3.5L13 4.5',
  grip: 'M6 4v.01M10 4v.01M6 8v.01M10 8v.01M6 12v.01M10 12v.01',
  puzzle: 'M8 1.75a6.25 6.25 0 1 0 .01 0zM6.2 6.4A1.8 1.8 0 1 1 8 8.2v.8m0 2.3v.01',
  present: 'M2 3h12v8H2zM8 11v2.5m-3 0h6',
  share: 'M8 10V2.5M5 5l3-3 3 3M3.5 8.5v5h9v-5',
  compare: 'M2 3.5h12v9H2zM8 3.5v9',
  warning: 'M8 2.5l6 11H2zM8 7v2.5m0 2v.01',
};

export type IconName = keyof typeof PATHS;

/** A decorative icon in the colour of the text around it. */
export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon icon-${name}" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}

/** A button that shows only an icon, and so carries its name as a label and a tooltip. */
export function iconButton(name: IconName, label: string, press: () => void, classes = 'quiet'): TemplateResult {
  return html`<button type="button" class="button square ${classes}" aria-label=${label} title=${label} @click=${press}>
    ${icon(name)}
  </button>`;
}
