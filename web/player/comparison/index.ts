import verdictStyles from '../analysis/verdict.css?inline';
import type { PlayerView } from '../player-view.ts';
import { adoptStyles } from '../views/on-demand.ts';
import type { View } from '../views/view.ts';
import styles from './comparison.css?inline';
import { Comparison } from './comparison.ts';

/** Lets a player show its program twice, from its next drawing on. */
export default function attach(_: View, player: PlayerView) {
  player.extensions.comparison ??= new Comparison(player);
  return [verdictStyles, styles].map(adoptStyles);
}
