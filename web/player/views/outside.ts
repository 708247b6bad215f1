import { nothing } from 'lit';

import { onDemand } from './on-demand.ts';
import type { View } from './view.ts';

const renderCard = onDemand('panel.outside', () => import('../outside/index.ts'));

/** The visitor's inputs and the simulated replies, downloaded only for a program that has a use for them. */
export function renderOutside(view: View) {
  const { program, recording } = view.state;
  const hasInputs = program.inputs?.some(({ kind }) => kind !== 'click');
  return hasInputs || recording?.result.receivers || recording?.result.replies ? renderCard(view) : nothing;
}
