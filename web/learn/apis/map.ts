/** The map of one runtime: which rows it has, and how they are grouped. */

import type { Lane } from '../../engine/frame.ts';
import type { Program, Runtime } from '../../formats/session.ts';
import { API_ROWS, type ApiRow, type Route } from './rows.ts';

/** In the order in which they get their turn. */
const LANES: Lane[] = [
  'script',
  'nextTick',
  'microtasks',
  'timers',
  'pending',
  'poll',
  'check',
  'close',
  'tasks',
  'render',
  'idle',
];

/** A row as it holds in one runtime. */
export interface MappedApi extends ApiRow {
  route: Route;
}

export function apisOf(runtime: Runtime): MappedApi[] {
  return API_ROWS.flatMap((row) => {
    const route = row.routes[runtime in row.routes || runtime === 'browser' ? runtime : 'node'];
    return route ? [{ ...row, route }] : [];
  });
}

/** The first queue on a route, which decides when the callback runs. A tick or a microtask may follow it at once. */
export function queueOf({ route }: MappedApi): Lane {
  return route.find((place) => LANES.includes(place as Lane)) as Lane;
}

/** The queues of a runtime, each with its rows. */
export function mapOf(runtime: Runtime): { queue: Lane; apis: MappedApi[] }[] {
  const apis = apisOf(runtime);
  const groups = LANES.map((queue) => ({ queue, apis: apis.filter((api) => queueOf(api) === queue) }));
  return groups.filter((group) => group.apis.length > 0);
}

/** The row for what a program calls, as it is written. */
export function findApi(call: string, runtime: Runtime): MappedApi | undefined {
  return apisOf(runtime).find((api) => api.call?.test(call));
}

/** The example as a program. It prints `end` last in its script, to show what the callback waits for. */
export function exampleProgram({ example, setting }: ApiRow, runtime: Runtime): Program {
  const files = { 'main.js': `${example}\nconsole.log('end');\n`, ...setting?.files };
  return { ...setting, files, entry: 'main.js', runtime, module: 'cjs' };
}
