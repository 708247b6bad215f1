// The part of <loopline-player> that is fetched for a puzzle. It stores nothing: the page is someone else's.
import type { Program } from '../formats/session.ts';
import '../practice/exercise-view.ts';
import type { Exercise } from '../practice/exercises.ts';
import type { Mounted } from './mount.ts';
import { parsePosition, type EmbedOptions } from './options.ts';

/** Until the reader has answered there is no player, and so nothing for the element's methods to act on. */
export function mountPuzzle(program: Program, exercise: Exercise, options: () => EmbedOptions): Mounted {
  const view = Object.assign(document.createElement('loopline-exercise'), { program, exercise });
  const restyle = () => {
    const { theme, language } = options();
    Object.assign(view, { theme, language });
  };
  restyle();
  return {
    view,
    step: () => view.player?.state.step ?? 0,
    stepCount: () => view.player?.state.recording?.result.steps ?? 0,
    goTo: async (step) => view.player?.goTo(parsePosition('goTo', String(step))),
    play: () => view.player?.play(),
    pause: () => view.player?.pause(),
    restyle,
  };
}
