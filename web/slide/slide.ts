// One step as a 16:9 picture, laid out like the page.
import type { Frame, Output, Place, Runtime } from '../engine/index.ts';
import type { Translate } from '../messages/translator.ts';
import type { Sentence } from '../narration/index.ts';
import { highlight } from '../player/code/highlight.ts';
import { dot, escaped, fitted, label, rectangle, widthOf, wrapped, type Box } from './shapes.ts';
import { drawStage } from './stage.ts';

/** All that a slide shows. */
export interface Slide {
  frame: Frame;
  sentence: Sentence;
  file: string;
  source: string;
  output: Output[];
  runtime: Runtime;
  /** The places that the run ever uses. */
  places: Place[];
  t: Translate;
  /** A colour of the theme, by its own name or by that of a lane or a kind of token. */
  colour(name: string | undefined): string;
}

const WIDTH = 1280;
const HEIGHT = 720;
const CODE = { x: 16, y: 16, width: 548, height: 404 };
const OUTPUT = { x: 16, y: 430, width: 548, height: 168 };
const STAGE = { x: 574, y: 16, width: 690, height: 582 };
const SENTENCE = { x: 16, y: 608, width: 1248, height: 96 };
const HEADING = 38;
const LINE = 20;

const rowsIn = ({ height }: Box) => Math.floor((height - HEADING - 6) / LINE);
const baseline = ({ y }: Box, row: number) => y + HEADING + 15 + row * LINE;
const plain = (text: string) => text.replaceAll('`', '');
const untabbed = (text: string) => text.replaceAll('\t', '  ').replaceAll('\r', '');

function* drawCode({ frame, file, source, colour }: Slide): Generator<string> {
  const style = { fill: colour('ink'), mono: true, size: 13 };
  yield label(CODE.x + 16, CODE.y + 25, fitted(file, CODE.width - 32, style), { fill: colour('ink'), bold: true });

  const lines = highlight(untabbed(source).trimEnd());
  const current = frame.span?.file === file ? frame.span.line : 0;
  const rows = rowsIn(CODE);
  const first = Math.max(0, Math.min(current - Math.ceil(rows / 2), lines.length - rows));
  for (const [row, tokens] of lines.slice(first, first + rows).entries()) {
    const y = baseline(CODE, row);
    const number = first + row + 1;
    if (number === current)
      yield rectangle({ ...CODE, y: y - 14, height: LINE }, { fill: colour(frame.lane), opacity: 0.14 });
    yield label(CODE.x + 38, y, String(number), { ...style, fill: colour('muted'), size: 12, alignEnd: true });

    let room = CODE.width - 60;
    const runs = [];
    for (const token of tokens) {
      if (room < 0) break;
      runs.push({ text: fitted(token.text, room, style), fill: colour(token.class ?? 'ink') });
      room -= widthOf(token.text, style);
    }
    yield label(CODE.x + 50, y, runs, style);
  }
}

function* drawOutput({ frame, output, t, colour }: Slide): Generator<string> {
  yield label(OUTPUT.x + 16, OUTPUT.y + 25, t('panel.output'), { fill: colour('ink'), bold: true });
  const rows = rowsIn(OUTPUT);
  const lines = output.slice(Math.max(0, frame.printed - rows), frame.printed).flatMap((write) =>
    untabbed(write.text)
      .replace(/\n$/, '')
      .split('\n')
      .slice(-rows)
      .map((text) => ({ ...write, text })),
  );
  for (const [row, { text, lane, stream }] of lines.slice(-rows).entries()) {
    const style = { fill: colour(stream === 'stderr' ? 'danger' : 'ink'), mono: true, size: 13 };
    yield dot(OUTPUT.x + 21, baseline(OUTPUT, row) - 4, 4, colour(lane));
    yield label(OUTPUT.x + 34, baseline(OUTPUT, row), fitted(text, OUTPUT.width - 50, style), style);
  }
}

function* drawSentence({ frame, sentence, colour }: Slide): Generator<string> {
  const { x, y, width, height } = SENTENCE;
  const headline = { fill: colour('ink'), size: 19, bold: true };
  const reason = { fill: colour('muted'), size: 15 };
  yield rectangle({ x: x + 16, y: y + 14, width: 4, height: height - 28 }, { fill: colour(frame.lane), radius: 2 });
  yield label(x + 32, y + 33, wrapped(plain(sentence.headline), width - 80, headline, 1)[0], headline);
  for (const [row, line] of wrapped(plain(sentence.reason), width - 48, reason, 2).entries()) {
    yield label(x + 32, y + 57 + row * 20, line, reason);
  }
}

/** A complete SVG document, with no script, style sheet or outside reference. */
export function drawSlide(slide: Slide): string {
  const { colour, sentence } = slide;
  const card = { fill: colour('card'), stroke: colour('line'), radius: 12 };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" height="${HEIGHT}"`,
    '  role="img" font-family="Inter, Helvetica, Arial, sans-serif">',
    `<title>${escaped(plain(sentence.headline))}</title>`,
    rectangle({ x: 0, y: 0, width: WIDTH, height: HEIGHT }, { fill: colour('page') }),
    ...[CODE, OUTPUT, STAGE, SENTENCE].map((box) => rectangle(box, card)),
    ...drawCode(slide),
    ...drawOutput(slide),
    ...drawStage(slide, STAGE),
    ...drawSentence(slide),
    '</svg>\n',
  ].join('\n');
}
