import { loadTranslator, pickLanguage } from '../messages/languages.ts';
import { loadNarration, narrate } from '../narration/index.ts';
import type { PlayerState } from '../player/state/player-state.ts';
import codeStyles from '../player/styles/code.css?raw';
import themeStyles from '../player/styles/theme.css?raw';
import { readPalette } from './palette.ts';
import { drawSlide } from './slide.ts';

/** A player's current step as an SVG document. Undefined while it shows none. */
export async function stepSvg(
  { frame, recording, program, file }: PlayerState,
  { language = 'en', theme = 'light' }: { language?: string; theme?: 'light' | 'dark' } = {},
): Promise<string | undefined> {
  if (!frame || !recording) return undefined;
  const chosen = pickLanguage([language]);
  const [t, catalogue] = await Promise.all([loadTranslator(chosen), loadNarration(chosen)]);
  const { output, places } = recording.result;
  const shown = frame.span && Object.hasOwn(program.files, frame.span.file) ? frame.span.file : file;
  return drawSlide({
    frame,
    sentence: narrate(frame.narration, catalogue),
    file: shown,
    source: program.files[shown],
    output,
    places,
    runtime: recording.runtime,
    t,
    colour: readPalette(themeStyles + codeStyles, theme),
  });
}
