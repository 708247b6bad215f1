// The right side of a slide: what is running, what is ready and what is waiting.
import type { Chip, Lane, Queue, ThreadFrame, WaitingPlace } from '../engine/index.ts';
import threadWords from '../messages/en/threads.ts';
import { CHECKPOINT_LANES, currentStop, stationsOf } from '../player/views/stations.ts';
import { dot, fitted, label, rectangle, widthOf, type Box } from './shapes.ts';
import type { Slide } from './slide.ts';

const WAITING_PLACES: WaitingPlace[] = ['promises', 'timerList', 'pool', 'poolQueue', 'system'];
const CHIP_HEIGHT = 26;
const ROW = CHIP_HEIGHT + 5;
const STATION_SPACING = 60;
const NAME_WIDTH = 86;

/** A callback's label and line in a rounded box. The one that moves in this step is filled. */
function* drawChip({ frame, colour }: Slide, chip: Chip, box: Omit<Box, 'height'>): Generator<string> {
  const isMoving = frame.move?.chip.id === chip.id;
  const tone = colour(chip.lane);
  const style = { fill: isMoving ? colour('card') : tone, mono: true, size: 12 };
  const line = chip.span ? ` :${chip.span.line}` : '';
  const text = fitted(chip.label || chip.api, box.width - 18 - widthOf(line, style), style) + line;
  const outline = { ...box, width: Math.ceil(widthOf(text, style)) + 18, height: CHIP_HEIGHT };
  yield rectangle(outline, { fill: isMoving ? tone : colour('card'), stroke: tone, radius: CHIP_HEIGHT / 2 });
  yield label(box.x + 9, box.y + 17, text, style);
}

function* drawRemainder({ t, colour }: Slide, count: number, x: number, y: number): Generator<string> {
  if (count > 0) yield label(x, y, t('stage.more', { count }), { fill: colour('muted'), size: 12, alignEnd: true });
}

/** A ready queue: its name, then its first two callbacks, one above the other. `y` is its middle. */
function* drawQueue(
  slide: Slide,
  name: string,
  lane: Lane | undefined,
  queue: Queue | undefined,
  box: Omit<Box, 'height'>,
): Generator<string> {
  const { x, y, width } = box;
  const isUsed = lane !== undefined && slide.places.includes(lane);
  const style = { fill: slide.colour(isUsed ? lane : 'muted'), bold: isUsed };
  yield label(x, y + 5, fitted(name, lane ? NAME_WIDTH : width, style), style);
  if (!lane) return;

  const rail = { x: x + NAME_WIDTH, y: y - 1, width: width - NAME_WIDTH, height: 3 };
  const { count = 0, chips = [] } = queue ?? {};
  const shown = chips.slice(0, 2);
  if (count === 0) yield rectangle(rail, { fill: style.fill, opacity: 0.2, radius: 1.5 });
  for (const [index, chip] of shown.entries()) {
    const top = y - (shown.length * (CHIP_HEIGHT + 2)) / 2 + 1 + index * (CHIP_HEIGHT + 2);
    yield* drawChip(slide, chip, { x: rail.x, y: top, width: rail.width - (count > 2 ? 32 : 0) });
  }
  yield* drawRemainder(slide, count - shown.length, x + width, y + 18);
}

function* drawRunning(slide: Slide, { stack, depth }: ThreadFrame, box: Box): Generator<string> {
  const { t, colour } = slide;
  const well = { ...box, height: 330 };
  yield rectangle(well, { fill: colour('well'), radius: 10 });
  yield label(box.x + 12, box.y + 23, t('panel.stack'), { fill: colour('ink'), bold: true });
  const shown = stack.length > 8 ? [stack[0], ...stack.slice(-7)] : stack;
  yield* drawRemainder(slide, depth - shown.length, box.x + box.width - 10, box.y + 23);
  for (const [index, { name, chip }] of shown.entries()) {
    const outline = { x: box.x + 8, y: well.y + well.height - 38 - index * 36, width: box.width - 16, height: 30 };
    const tone = colour(chip?.lane ?? 'ink');
    const style = { fill: chip ? colour('card') : tone, mono: true, size: 12 };
    yield rectangle(outline, { fill: chip ? tone : colour('card'), stroke: tone, radius: 7 });
    yield label(outline.x + 8, outline.y + 19, fitted(name, outline.width - 16, style), style);
  }
}

function* drawReady(slide: Slide, thread: ThreadFrame, { x, y, width }: Box): Generator<string> {
  const { places, turn } = thread;
  const { t, colour, runtime } = slide;
  const note = { fill: colour('muted'), size: 12 };
  const lanes = runtime === 'browser' ? [] : CHECKPOINT_LANES;
  const well = { x, y, width, height: lanes.length > 0 ? 30 + lanes.length * 60 : 0 };
  if (lanes.length > 0) {
    yield rectangle(well, { fill: colour('well'), radius: 10 });
    yield label(x + 12, y + 20, t('stage.checkpoint'), note);
  }
  for (const [index, lane] of lanes.entries()) {
    yield* drawQueue(slide, t(`place.${lane}`), lane, places[lane], {
      x: x + 12,
      y: y + 56 + index * 60,
      width: width - 20,
    });
  }

  const stations = stationsOf(runtime, slide.places);
  const top = y + well.height + 56;
  const track = { x: x + 2, y: top - 22, width: 20, height: (stations.length - 1) * STATION_SPACING + 44 };
  yield label(x + 12, top - 34, turn > 0 ? t('stage.loopTurn', { turn }) : t('stage.loop'), note);
  yield rectangle(track, { fill: 'none', stroke: colour('ink'), radius: 10 });
  for (const [index, station] of stations.entries()) {
    const middle = top + index * STATION_SPACING;
    const { lane } = station;
    const isCurrent = station.phase === currentStop(runtime, thread, slide.frame);
    const band = { x: x + 26, y: middle - 30, width: width - 26, height: 60 };
    if (isCurrent) yield rectangle(band, { fill: colour(lane), opacity: 0.12, radius: 14 });
    yield dot(x + 22, middle, isCurrent ? 9 : 6, colour(isCurrent ? lane : 'card'), colour('ink'));
    yield* drawQueue(slide, t(`phase.${station.phase}`), lane, lane && places[lane], {
      x: x + 40,
      y: middle,
      width: width - 46,
    });
  }
}

function* drawWaiting(slide: Slide, { places }: ThreadFrame, { x, y, width, height }: Box): Generator<string> {
  const used = WAITING_PLACES.filter((place) => slide.places.includes(place));
  const share = height / Math.max(used.length, 3);
  for (const [index, place] of used.entries()) {
    const top = y + index * share;
    const { count = 0, chips = [] } = places[place] ?? {};
    const shown = chips.slice(0, Math.floor((share - 34) / ROW));
    const style = { fill: slide.colour('ink'), bold: true, size: 13 };
    yield label(x, top + 16, fitted(slide.t(`place.${place}`), width - 16, style), style);
    yield* drawRemainder(slide, count - shown.length, x + width, top + 16);
    for (const [row, chip] of shown.entries()) yield* drawChip(slide, chip, { x, y: top + 26 + row * ROW, width });
  }
}

/** Draws the thread in which the step happens. */
export function* drawStage(slide: Slide, area: Box): Generator<string> {
  const { frame, t, colour } = slide;
  const thread = frame.threads.find(({ id }) => id === frame.thread) ?? frame.threads[0];
  const columns = [
    { heading: t('stage.running'), width: 160, draw: drawRunning },
    { heading: t('stage.ready'), width: 312, draw: drawReady },
    { heading: t('panel.waiting'), width: 162, draw: drawWaiting },
  ];
  let x = area.x + 14;
  for (const { heading, width, draw } of columns) {
    yield label(x, area.y + 25, heading.toLocaleUpperCase(t.language), { fill: colour('muted'), size: 11, bold: true });
    yield* draw(slide, thread, { x, y: area.y + 38, width, height: area.height - 50 });
    x += width + 14;
  }
  const clock = t('stage.clock', { time: t('stage.milliseconds', { time: frame.time }) });
  const note = { fill: colour('muted'), size: 12 };
  yield label(area.x + 14, area.y + area.height - 16, clock, note);
  if (thread.kind !== 'main')
    yield label(
      area.x + 14,
      area.y + area.height - 34,
      fitted(t.with(threadWords)(`threads.${thread.kind}`, { name: thread.name }), 160, note),
      note,
    );
}
