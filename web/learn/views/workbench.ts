import { html, nothing } from 'lit';

import type { Program } from '../../formats/session.ts';
import '../../player/player-view.ts';
import { renderNotice } from '../../player/views/notice.ts';
import type { Visit } from '../visit.ts';
import type { LearnContext } from './context.ts';

/** The parts around a player. Beside it, `opening` and `closing` are one column; on a phone it stands between them. */
export interface Surroundings {
  opening: unknown;
  abovePlayer: unknown;
  closing: unknown;
}

export function renderWorkbench({ t, theme }: LearnContext, visit: Visit, parts: Surroundings) {
  return html`<div class="workbench">
    <div class="column">
      <div class="opening">${parts.opening}</div>
      <div class="closing">${parts.closing}</div>
    </div>
    <div class="bench">
      ${parts.abovePlayer}
      ${visit.isDraftSaved === false ? renderNotice({ level: 'warning', text: t('draft.notSaved') }) : nothing}
      <loopline-view
        fill
        .program=${visit.program}
        .theme=${theme}
        .language=${t.language}
        @loopline-edit=${(event: CustomEvent<{ program: Program }>) => visit.edited(event.detail.program)}
        @loopline-change=${() => visit.playerChanged()}
      ></loopline-view>
    </div>
  </div>`;
}
