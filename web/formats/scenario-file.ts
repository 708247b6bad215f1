// scenario.json: see docs/links.md.
import { FormatError } from './format-error.ts';
import { checkStoredSize } from './limits.ts';
import { pick, PROGRAM_FIELDS, type Program, type Scenario, type Variant } from './session.ts';
import { validateScenario } from './validate.ts';

const SUBJECT = 'This scenario file';

/** Whether the text stops inside a string or with a bracket open. */
function endsEarly(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    // A string cannot span lines, so a quote is missing, not the end.
    if (inString && character === '\n') return false;
    if (character === '"') inString = !inString;
    else if (inString && character === '\\') index++;
    else if (!inString && '{['.includes(character)) depth++;
    else if (!inString && '}]'.includes(character)) depth--;
  }
  return json === '' || (json.startsWith('{') && depth > 0);
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    if (endsEarly(json.trim()))
      throw new FormatError('cut-off', `${SUBJECT} is cut off: it ends before its closing "}".`);
    const reason = (error as Error).message.replace(/\s+/g, ' ');
    throw new FormatError('corrupt', `${SUBJECT} is not valid JSON: ${reason}`);
  }
}

/** Reads the text of a scenario file, or throws `FormatError`. */
export function readScenarioFile(text: string): Scenario {
  checkStoredSize(SUBJECT, text.length);
  return validateScenario(SUBJECT, parse(text.replace(/^\uFEFF/, '')));
}

/** The text of a scenario file that holds `program` whole. `extras` may add a title, a position and so on. */
export function writeScenarioFile(
  program: Program,
  extras: Partial<Omit<Scenario, keyof Program | 'version'>> = {},
): string {
  const text = `${JSON.stringify({ version: 1, ...extras, ...pick(program, PROGRAM_FIELDS) }, null, 2)}\n`;
  // Never hand out a file that could not be opened again.
  readScenarioFile(text);
  return text;
}

/** The program that a scenario runs, as stored or switched to another runtime or module kind. */
export function scenarioProgram(scenario: Scenario, variant: Variant = {}): Program {
  if (!scenario.files) {
    throw new FormatError('corrupt', `${SUBJECT} holds no "files". Open it together with the files beside it.`);
  }
  const switched = { ...scenario, ...pick(variant, ['runtime', 'module']) };
  const files = { ...scenario.files, ...(switched.module === 'esm' ? scenario.esmFiles : {}) };
  return pick({ ...switched, files }, PROGRAM_FIELDS);
}
