import { nothing } from 'lit';

import { removeTypes } from '../source/type-removal.ts';
import { renderNotice } from './notices.ts';
import type { View } from './view.ts';

/** Offers to turn a file that failed into JavaScript, if it is TypeScript. */
export default function renderTypesNotice({ t, state, dispatch }: View) {
  const source = removeTypes(state.program.files[state.file]);
  if (source === undefined) return nothing;
  const actions = [{ label: t('fix.types'), run: () => dispatch({ type: 'repair', source }) }];
  return renderNotice({ level: 'warning', text: t('fix.foundTypes'), actions });
}
