export interface Point {
  x: number;
  y: number;
}

/** A rectangle by its centre, relative to the player, so that scrolling the page does not look like movement. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** The four points of a cubic Bézier curve. */
export type Curve = [Point, Point, Point, Point];

/** The presenter view is zoomed: it is measured in the screen's pixels, but drawn in its own. */
const zoomOf = (root: HTMLElement) => root.getBoundingClientRect().width / root.offsetWidth || 1;

/** A point of the screen, relative to the player. */
export function within(root: HTMLElement, { x, y }: Point): Point {
  const { left, top } = root.getBoundingClientRect();
  return { x: (x - left) / zoomOf(root), y: (y - top) / zoomOf(root) };
}

export function boxOf(element: Element, root: HTMLElement): Box {
  const { left, top, width, height } = element.getBoundingClientRect();
  const centre = within(root, { x: left + width / 2, y: top + height / 2 });
  return { ...centre, width: width / zoomOf(root), height: height / zoomOf(root) };
}

/** A journey arrives from above (-1), unless it climbs steeply and so arrives from below (1). */
export function arrivalSide(from: Point, to: Point): 1 | -1 {
  return from.y - to.y > Math.abs(from.x - to.x) / 2 ? 1 : -1;
}

/** The arc of a short throw from one point to another. */
export function arcBetween(from: Point, to: Point): Curve {
  const dx = to.x - from.x;
  const lift = Math.min(64, Math.hypot(dx, to.y - from.y) / 4);
  // A steep journey leaves its line at once, so as not to run along the text.
  const isSteep = Math.abs(to.y - from.y) > Math.abs(dx) / 2;
  const leaving = { x: from.x + dx * 0.45, y: isSteep ? (from.y + to.y) / 2 : from.y - lift / 3 };
  const arriving = { x: to.x - dx * 0.15, y: to.y + arrivalSide(from, to) * lift };
  return [from, leaving, arriving, to];
}

/** The point at `share` of the way, from 0 to 1. */
export function pointOn(curve: Curve, share: number): Point {
  const rest = 1 - share;
  const weights = [rest ** 3, 3 * rest ** 2 * share, 3 * rest * share ** 2, share ** 3];
  const blend = (axis: keyof Point) => curve.reduce((sum, point, index) => sum + point[axis] * weights[index], 0);
  return { x: blend('x'), y: blend('y') };
}

/** The curve as the `d` attribute of an SVG path. */
export function pathData(curve: Curve): string {
  const [start, ...rest] = curve.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`);
  return `M${start}C${rest.join(' ')}`;
}

/** The way from one stop on the right side of a track to another, round by its left side. */
export function lapOf(track: Box, from: Point, to: Point): Point[] {
  const radius = from.x - track.x;
  const bend = (centre: number, side: 1 | -1) =>
    [0, 1, 2, 3, 4].map((eighth) => ({
      x: track.x + side * radius * Math.cos((eighth * Math.PI) / 4),
      y: centre + side * radius * Math.sin((eighth * Math.PI) / 4),
    }));
  const reach = (track.height - track.width) / 2;
  return [from, ...bend(track.y + reach, 1), ...bend(track.y - reach, -1), to];
}

/** For each point of a line, the share of the line's length that lies before it. */
export function sharesAlong(points: Point[]): number[] {
  let length = 0;
  const lengths = points.map(({ x, y }, index) => {
    const previous = points[Math.max(0, index - 1)];
    return (length += Math.hypot(x - previous.x, y - previous.y));
  });
  return lengths.map((before) => before / (length || 1));
}
