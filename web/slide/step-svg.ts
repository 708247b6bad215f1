import { narrate } from '../narration/index.ts';
import type { PlayerState } from '../player/state/player-state.ts';
import syntaxStyles from '../player/styles/syntax.css?raw';
import themeStyles from '../player/styles/theme.css?raw';
import { loadWords } from '../player/words.ts';
import { readPalette } from './palette.ts';
import { drawSlide } from './slide.ts';

/** A player's current step as an SVG document. Undefined while it shows none. */
export async function stepSvg(
  { frame, recording, program, file }: PlayerState,
  { language, theme }: { language: string; theme: 'light' | 'dark' },
): Promise<string | undefined> {
  if (!frame || !recording) return undefined;
  const { t, narration } = await loadWords(language);
  const { output, places } = recording.result;
  const shown = frame.span && Object.hasOwn(program.files, frame.span.file) ? frame.span.file : file;
  return drawSlide({
    frame,
    sentence: narrate(frame.narration, narration),
    file: shown,
    source: program.files[shown],
    output,
    places,
    runtime: recording.runtime,
    t,
    colour: readPalette(themeStyles + syntaxStyles, theme),
  });
}
