import type { WordedView } from '../analysis/worded-view.ts';
import type { PlayerView } from '../player-view.ts';
import { moduleOf } from '../state/player-state.ts';
import { moduleName } from '../views/text.ts';

/** The shortest names that tell two sides apart. */
export function sideNames(t: WordedView['t'], sides: readonly PlayerView[]): string[] {
  const names = sides.map(({ state }) => ({
    runtime: t(`runtime.${state.program.runtime ?? 'node22'}`),
    module: moduleName(t, moduleOf(state), state.program.runtime),
  }));
  const [left, right] = names;
  const isSameKind = moduleOf(sides[0].state) === moduleOf(sides[1].state);
  if (left.runtime === right.runtime && !isSameKind) return names.map(({ module }) => module);
  if (left.runtime !== right.runtime && isSameKind) return names.map(({ runtime }) => runtime);
  return names.map((name) => t('compare.side', name));
}
