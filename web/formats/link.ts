// The fragment of a share link: see docs/links.md.
import { formatAnchor, parseAnchor } from './anchor-text.ts';
import { FormatError } from './format-error.ts';
import { damagedLink, pack, unpack } from './packing.ts';
import {
  pick,
  PROGRAM_FIELDS,
  variantOf,
  VIEW_FIELDS,
  type Link,
  type ProgramLink,
  type ScenarioLink,
} from './session.ts';
import { checkVersion, quote, validateScenario } from './validate.ts';

const SUBJECT = 'This link';

/** Escapes a value, but for the characters that keep an anchor readable. */
const escape = (value: string) =>
  encodeURIComponent(value.toWellFormed()).replace(/%(40|3A|2F|2C)/g, decodeURIComponent);

function encodeScenario({ scenario, runtime, module, choices, position, compare, puzzle }: ScenarioLink): string {
  const parameters = {
    scenario,
    runtime,
    module,
    choices: choices || undefined,
    compare: compare && [compare.runtime, compare.module].filter(Boolean).join(','),
    puzzle: puzzle ? '1' : undefined,
    at: position && formatAnchor(position),
  };
  return Object.entries(parameters)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${escape(value)}`))
    .join('&');
}

function decodeScenario(parameters: URLSearchParams): ScenarioLink {
  const { scenario, runtime, module, choices, compare, puzzle, at } = Object.fromEntries(parameters);
  if (scenario === '') throw new FormatError('cut-off', `${SUBJECT} is cut off before the scenario's name.`);
  const position = at === undefined ? undefined : parseAnchor(at);
  if (at !== undefined && !position) {
    throw new FormatError('corrupt', `${SUBJECT} is cut off or corrupted: ${quote(at)} does not name a step.`);
  }
  const fields = {
    runtime,
    module,
    choices,
    position,
    compare: compare === undefined ? undefined : variantOf(compare.split(',').filter(Boolean)),
    puzzle: puzzle === undefined ? undefined : true,
  };
  const names = ['runtime', 'module', 'choices', ...VIEW_FIELDS] as const;
  const valid = validateScenario(SUBJECT, { version: 1, id: scenario, entry: 'main.js', ...pick(fields, names) });
  return { scenario, ...pick(valid, names) };
}

/** The data of a program's link is a scenario file without its version, which the fragment's name carries. */
function programLink(json: string): ProgramLink {
  let data: object;
  try {
    data = JSON.parse(json);
  } catch {
    throw damagedLink();
  }
  const { files, ...scenario } = validateScenario(SUBJECT, { ...data, version: 1 });
  if (!files) throw damagedLink();
  return { program: pick({ ...scenario, files }, PROGRAM_FIELDS), ...pick(scenario, VIEW_FIELDS) };
}

/** The fragment, without its "#", that holds `link`. Throws `FormatError` rather than make one that would not open. */
export async function encodeLink(link: Link): Promise<string> {
  if (!link.program) return encodeScenario(link);
  const json = JSON.stringify({ ...pick(link.program, PROGRAM_FIELDS), ...pick(link, VIEW_FIELDS) });
  programLink(json);
  return `v1=${await pack(json)}`;
}

/** Reads a link or just its fragment. Undefined if it is not one of Loopline's; throws `FormatError` if it is broken. */
export async function decodeLink(link: string): Promise<Link | undefined> {
  const fragment = link.slice(link.indexOf('#') + 1).trim();
  if (fragment.startsWith('scenario=')) return decodeScenario(new URLSearchParams(fragment));

  const [, version, packed = ''] = /^v([1-9]\d{0,5})(?:$|(?:=|%3D)([^&]*))/i.exec(fragment) ?? [];
  if (version === undefined) return undefined;
  checkVersion(SUBJECT, Number(version));
  return programLink(await unpack(packed));
}
