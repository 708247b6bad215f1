import { nothing } from 'lit';

import { removeTypes } from '../source/type-removal.ts';
import { action, renderNotice } from './notice.ts';
import type { View } from './view.ts';

/** Offers to turn a file that failed into JavaScript, if it is TypeScript. */
export default function renderTypesNotice(view: View) {
  const { t, state } = view;
  const source = removeTypes(state.program.files[state.file]);
  if (source === undefined) return nothing;
  const actions = [action(view, t('fix.types'), { type: 'repair', source })];
  return renderNotice({ level: 'warning', text: t('fix.foundTypes'), actions });
}
