import words from '../../messages/en/analysis.ts';
import type { View } from '../views/view.ts';

/** A view that also has the words of the analysis. */
export function worded(view: View) {
  return { ...view, t: view.t.with(words) };
}

export type WordedView = ReturnType<typeof worded>;
