import type { PlayerView } from '../player-view.ts';
import { adoptStyles } from '../views/on-demand.ts';
import type { View } from '../views/view.ts';
import styles from './analysis.css?inline';
import { Analysis } from './analysis.ts';
import verdictStyles from './verdict.css?inline';

/** Gives a player its verdict, from its next drawing on. */
export default function attach(_: View, player: PlayerView) {
  player.extensions.analysis ??= new Analysis(player);
  return [verdictStyles, styles].map(adoptStyles);
}
