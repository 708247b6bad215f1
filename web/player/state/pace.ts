import type { PlayerState } from './player-state.ts';

/** The speeds that playback offers. */
export const SPEEDS = [0.5, 1, 2, 4, 8];

/** How long a chip takes to travel, in milliseconds. */
export function travelTime({ speed }: PlayerState): number {
  return 600 / speed;
}

/** How long playback rests on a frame: long enough for its chip to land, and less when nothing travels. */
export function dwellTime(state: PlayerState): number {
  const travels = state.frame?.move !== undefined || state.frame?.kind === 'phase' || state.stride !== 'step';
  return travelTime(state) * (travels ? 1.5 : 0.75);
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
