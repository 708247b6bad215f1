import type { Chip, Move } from '../../engine/index.ts';
import { prefersReducedMotion, travelTime } from '../state/pace.ts';
import type { PlayerState } from '../state/player-state.ts';
import {
  arcBetween,
  arrivalSide,
  boxOf,
  lapOf,
  pathData,
  pointOn,
  sharesAlong,
  within,
  type Box,
  type Curve,
  type Point,
} from './geometry.ts';

const EASING = 'cubic-bezier(0.45, 0, 0.2, 1)';
/** A flight is drawn as this many straight pieces. */
const FLIGHT_PIECES = 16;
/** The size of a chip as it leaves its source line. */
const SEED_SCALE = 0.35;
/** How far from the stage's edge a chip is scrolled to, in pixels. */
const REVEAL_MARGIN = 12;

/** A chip or a call, and where it was drawn. */
interface Sighting {
  element: HTMLElement;
  box: Box;
}

interface Picture {
  sightings: Map<string, Sighting>;
  dot?: { box: Box; turn: number };
}

/** Where a line of the open file ends on screen, if it is in view. */
type LineFinder = (line: number) => Point | undefined;

function keyOf({ dataset }: HTMLElement): string {
  return dataset.chip === undefined ? `call ${dataset.call}` : `chip ${dataset.chip}`;
}

function chipsOf({ frame }: PlayerState): Chip[] {
  return frame?.threads.flatMap(({ places }) => Object.values(places).flatMap(({ chips }) => chips)) ?? [];
}

/**
 * Animates the difference between two frames. The views only draw frames: this compares where each chip was
 * with where it is now, and flies a copy between the two, over every panel's edge.
 */
export class Motion {
  readonly #root: HTMLElement;
  readonly #findLine: LineFinder;
  #before: Picture | undefined;
  #animations: Animation[] = [];

  /** `root` holds the panels, a `.flights` layer and a `.trail` drawing. */
  constructor(root: HTMLElement, findLine: LineFinder) {
    this.#root = root;
    this.#findLine = findLine;
  }

  /** Notes where everything is, in flight or at rest, just before another frame is drawn. */
  capture(): void {
    this.#before = this.#look();
    for (const animation of this.#animations.splice(0)) animation.cancel();
    this.#flights.replaceChildren();
  }

  /** Animates from the captured picture to the frame that has just been drawn. */
  animate(previous: PlayerState, state: PlayerState): void {
    const before = this.#before;
    this.#reveal(state);
    if (!before || state.arrival === 'jump' || prefersReducedMotion()) return;
    const after = this.#look();
    const duration = travelTime(state);
    const forward = state.arrival === 'forward';
    const source = (key: string, of: PlayerState) => {
      const chip = chipsOf(of).find(({ id }) => key === `chip ${id}`);
      // A chip that only came into view from the tail of a long queue was not scheduled just now.
      const isNew = of.stride !== 'step' || (chip?.id === of.frame?.move?.chip.id && !of.frame?.move?.from);
      return chip && isNew ? this.#sourceOf(chip, of) : undefined;
    };

    for (const [key, now] of after.sightings) {
      const then = before.sightings.get(key);
      const start = !then && forward ? source(key, state) : undefined;
      if (then && then.element === now.element) this.#slide(now, then.box, duration);
      else if (then) this.#fly(now, then.box, now.box, duration);
      else if (start) this.#fly(now, { ...now.box, ...start }, now.box, duration, [SEED_SCALE, 1]);
      else this.#run(now.element, [{ opacity: 0, translate: '0 -10px' }, {}], duration / 2);
    }
    for (const [key, then] of before.sightings) {
      if (after.sightings.has(key)) continue;
      const end = forward ? undefined : source(key, previous);
      if (end) this.#fly(then, then.box, { ...then.box, ...end }, duration, [1, SEED_SCALE]);
      else this.#vanish(then, duration / 2);
    }
    this.#moveDot(before.dot, after.dot, forward, duration);
  }

  /** Draws the dotted way that the current step's chip took. It depends on the frame and the layout alone. */
  drawTrail(state: PlayerState): void {
    const move = state.stale ? undefined : state.frame?.move;
    const way = move && this.#wayOf(move, state);
    const trail = this.#root.querySelector('.trail')!;
    trail.setAttribute('class', way ? `trail tone-${move.chip.lane}` : 'trail');
    trail.firstElementChild!.setAttribute('d', way ? pathData(way) : '');
  }

  get #flights(): Element {
    return this.#root.querySelector('.flights')!;
  }

  #box(element: Element): Box {
    return boxOf(element, this.#root);
  }

  /** Scrolls a stage that is too short for all its places, and never the page, to where the step happens. */
  #reveal({ frame }: PlayerState): void {
    const stage = this.#root.querySelector('.stage');
    const target = stage?.querySelector(frame?.kind === 'gauge' ? '.gauges' : `[data-chip="${frame?.move?.chip.id}"]`);
    if (!stage || !target) return;
    const [view, wanted] = [this.#box(stage), this.#box(target)];
    const leeway = (view.height - wanted.height) / 2 - REVEAL_MARGIN;
    const offset = wanted.y - view.y;
    const start = stage.scrollTop;
    stage.scrollTop += Math.sign(offset) * Math.max(0, Math.abs(offset) - leeway);
    // What has only been scrolled must not seem to travel.
    const { sightings = [], dot } = this.#before ?? {};
    for (const seen of [...sightings.values(), dot]) if (seen) seen.box.y -= stage.scrollTop - start;
  }

  #look(): Picture {
    const sightings = new Map<string, Sighting>();
    // Copies in flight come last, and so stand in for the hidden chips that they fly to.
    for (const element of this.#root.querySelectorAll<HTMLElement>('[data-chip], [data-call]')) {
      const box = this.#box(element);
      const isLeftover = element.classList.contains('flying') && !sightings.has(keyOf(element));
      if (box.width > 0 && !isLeftover) sightings.set(keyOf(element), { element, box });
    }
    const dot = this.#root.querySelector<HTMLElement>('.loop-dot');
    const stop = dot?.parentElement;
    return { sightings, dot: stop ? { box: this.#box(stop), turn: Number(dot.dataset.turn) } : undefined };
  }

  /** A message comes from the callback of another thread that sent it, and any other chip from its line. */
  #sourceOf({ span, parent }: Chip, { file, frame }: PlayerState): Point | undefined {
    const isSent = frame?.threads.some(
      ({ id, stack }) => id !== frame.thread && stack.some(({ chip }) => chip && chip.id === parent),
    );
    const sender = isSent && this.#root.querySelector(`.stage [data-chip="${parent}"]`);
    const box = sender ? this.#box(sender) : undefined;
    if (box?.width) return { x: box.x, y: box.y };
    const point = span?.file === file ? this.#findLine(span.line) : undefined;
    return point && within(this.#root, point);
  }

  #wayOf({ chip, from, to }: Move, state: PlayerState): Curve | undefined {
    const target = to && this.#root.querySelector(`.stage [data-chip="${chip.id}"]`);
    if (!target) return undefined;
    const place = from && target.closest('.columns, .thread')?.querySelector(`[data-place~="${from}"]`);
    if (from && !place) return undefined;

    const end = this.#box(target);
    const area = place && this.#box(place);
    const start = area
      ? { x: area.x - area.width / 2 + 14, y: area.y - area.height / 2 + 13 }
      : this.#sourceOf(chip, state);
    if (!start) return undefined;
    // The trail lands on the chip's edge, so as not to cross the name of its queue.
    return arcBetween(start, { x: end.x, y: end.y + (arrivalSide(start, end) * end.height) / 2 });
  }

  #run(element: Element, keyframes: Keyframe[], duration: number): Animation {
    const animation = element.animate(keyframes, { duration, easing: EASING });
    this.#animations.push(animation);
    return animation;
  }

  /** Moves a chip that stays in its place, as when the queue ahead of it shortens. */
  #slide({ element, box }: Sighting, from: Box, duration: number): void {
    const dx = from.x - from.width / 2 - (box.x - box.width / 2);
    const dy = from.y - box.y;
    if (Math.hypot(dx, dy) > 1) this.#run(element, [{ translate: `${dx}px ${dy}px` }, { translate: '0 0' }], duration);
  }

  /** Shows a copy of an element in the layer above the panels for as long as an animation of it lasts. */
  #animateCopy(element: HTMLElement, keyframes: Keyframe[], duration: number): void {
    const copy = element.cloneNode(true) as HTMLElement;
    copy.classList.add('flying');
    this.#flights.append(copy);
    this.#run(copy, keyframes, duration).addEventListener('finish', () => copy.remove());
  }

  #fly({ element }: Sighting, from: Box, to: Box, duration: number, [firstScale, lastScale] = [1, 1]): void {
    const curve = arcBetween(from, to);
    const keyframes = Array.from({ length: FLIGHT_PIECES + 1 }, (_, piece) => {
      const share = piece / FLIGHT_PIECES;
      const blend = (first: number, last: number) => first + (last - first) * share;
      const box = {
        ...pointOn(curve, share),
        width: blend(from.width, to.width),
        height: blend(from.height, to.height),
      };
      return { ...placing(box), scale: Math.min(1, blend(firstScale, lastScale) + Math.sin(share * Math.PI) / 2) };
    });
    this.#animateCopy(element, keyframes, duration);
    this.#run(element, [{ opacity: 0 }, { opacity: 0 }], duration);
  }

  #vanish({ element, box }: Sighting, duration: number): void {
    const gone = { ...placing({ ...box, y: box.y - 14 }), opacity: 0, scale: 0.85 };
    this.#animateCopy(element, [placing(box), gone], duration);
  }

  /** Phases with nothing to do are not steps, so the dot runs along the track past them. */
  #moveDot(before: Picture['dot'], after: Picture['dot'], forward: boolean, duration: number): void {
    const dot = this.#root.querySelector('.loop-dot');
    const track = this.#root.querySelector('.track');
    if (!dot || !track || !after) return;
    if (!before) return void this.#run(dot, [{ scale: 0 }, { scale: 1 }], duration / 2);

    const [earlier, later] = forward ? [before, after] : [after, before];
    const gap = later.box.y - earlier.box.y;
    const laps = gap < -1 || (gap < 1 && later.turn > earlier.turn);
    if (!laps && gap < 1) return;
    const way = laps ? lapOf(this.#box(track), earlier.box, later.box) : [earlier.box, later.box];
    if (!forward) way.reverse();
    const offsets = sharesAlong(way);
    const keyframes = way.map(({ x, y }, index) => ({
      translate: `${x - after.box.x}px ${y - after.box.y}px`,
      offset: offsets[index],
    }));
    this.#run(dot, keyframes, laps ? duration * 1.4 : duration);
  }
}

/** The keyframe that puts a copy at a box. */
function placing({ x, y, width, height }: Box): Keyframe {
  return { translate: `${x - width / 2}px ${y - height / 2}px`, width: `${width}px`, height: `${height}px` };
}
