import { html } from 'lit';
import { live } from 'lit/directives/live.js';

/** A choice of one among a few values. */
export interface Choice<Value> {
  /** The accessible name. */
  label: string;
  value: Value;
  options: [value: Value, text: string][];
  choose(value: Value): void;
}

/** A native drop-down, which every keyboard, phone and screen reader already knows. */
export function renderSelect<Value>({ label, value, options, choose }: Choice<Value>) {
  const onChange = (event: Event) => choose(options[(event.target as HTMLSelectElement).selectedIndex][0]);
  return html`<span class="select">
    <select aria-label=${label} title=${label} @change=${onChange}>
      ${options.map(([option, text]) => html`<option value=${String(option)} .selected=${live(option === value)}>${text}</option>`)}
    </select>
  </span>`;
}
