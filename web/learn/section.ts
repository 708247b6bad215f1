import { html } from 'lit';

import type { SectionContext } from '../app/sections.ts';
import './learn-view.ts';

/** `#learn` is the line, `#learn/ID` a lesson, `#learn/rules` the five rules and `#learn/apis` the map. */
export default function renderLearn(context: SectionContext) {
  return html`<loopline-learn .context=${context}></loopline-learn>`;
}
