import type { WordedView } from '../analysis/worded-view.ts';
import type { PlayerView } from '../player-view.ts';
import { moduleOf } from '../state/player-state.ts';

/** The shortest names that tell two sides apart. */
export function sideNames(t: WordedView['t'], sides: readonly PlayerView[]): string[] {
  const names = sides.map(({ state }) => ({
    runtime: t(`runtime.${state.program.runtime ?? 'node22'}`),
    module: t(`module.${moduleOf(state)}`),
  }));
  const [left, right] = names;
  if (left.runtime === right.runtime && left.module !== right.module) return names.map(({ module }) => module);
  if (left.runtime !== right.runtime && left.module === right.module) return names.map(({ runtime }) => runtime);
  return names.map((name) => t('compare.side', name));
}
