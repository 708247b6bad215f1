import type { Translate } from '../../messages/translator.ts';
import type { Catalogue, Sentence } from '../../narration/index.ts';
import type { Analysis } from '../analysis/analysis.ts';
import type { Intent, PlayerState } from '../state/player-state.ts';

/** The parts of a player that can be left out. */
export const PANELS = [
  'code',
  'output',
  'stack',
  'variables',
  'queues',
  'waiting',
  'narration',
  'transport',
  'timeline',
] as const;
export type Panel = (typeof PANELS)[number];

/** All that a view needs: what to draw, the words to draw it with, and where to send intents. */
export interface View {
  state: PlayerState;
  dispatch(intent: Intent): void;
  t: Translate;
  /** The sentences of the reader's language. */
  narration?: Catalogue;
  /** The verdict on the output, once that part has been downloaded. */
  analysis?: Analysis;
  /** The narration of the current step. */
  sentence?: Sentence;
  /** How the run ended. */
  ending?: Sentence;
  shows(panel: Panel): boolean;
  readonly: boolean;
}
