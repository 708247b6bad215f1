// Checks a value against scenario.schema.json. Validator libraries compile schemas with `new Function`, which the
// embed's Content-Security-Policy forbids, so this reads the few keywords that the schema uses.
import { FormatError } from './format-error.ts';
import { checkProgramSize } from './limits.ts';
import scenarioSchema from './scenario.schema.json' with { type: 'json' };
import type { Scenario } from './session.ts';

interface Schema {
  $ref?: string;
  title?: string;
  type?: string;
  enum?: unknown[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  items?: Schema;
  required?: string[];
  properties?: Record<string, Schema>;
  propertyNames?: Schema;
  additionalProperties?: Schema | boolean;
}

const DEFINITIONS: Record<string, Schema> = scenarioSchema.$defs;

const TYPES: Record<string, [description: string, test: (value: unknown) => boolean]> = {
  string: ['a string', (value) => typeof value === 'string'],
  boolean: ['true or false', (value) => typeof value === 'boolean'],
  number: ['a number', Number.isFinite],
  integer: ['a whole number', Number.isInteger],
  array: ['a list', Array.isArray],
  object: ['an object', isObject],
};

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Users' text, safe and short enough for a one-line message. */
export const quote = (text: string): string => JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);

/** What `value` must be and is not, without looking inside it. */
function unmet(value: unknown, schema: Schema): string | undefined {
  if (schema.type && !TYPES[schema.type][1](value)) return TYPES[schema.type][0];
  if (schema.enum && !schema.enum.includes(value)) return schema.title ?? `one of ${schema.enum.join(', ')}`;
  if (schema.pattern && !new RegExp(schema.pattern, 'u').test(value as string)) return schema.title;
  if (schema.minimum !== undefined && (value as number) < schema.minimum) return `at least ${schema.minimum}`;
  if (schema.maximum !== undefined && (value as number) > schema.maximum) return `at most ${schema.maximum}`;
  return undefined;
}

function* faults(value: unknown, schema: Schema, path: string[]): Generator<string> {
  if (schema.$ref) return yield* faults(value, DEFINITIONS[schema.$ref.replace('#/$defs/', '')], path);
  const named = (...keys: string[]) => quote([...path, ...keys].join('.'));

  const expected = unmet(value, schema);
  if (expected) return yield `${path.length > 0 ? named() : 'it'} must be ${expected}`;

  if (Array.isArray(value) && schema.items) {
    for (const [index, item] of value.entries()) yield* faults(item, schema.items, [...path, String(index)]);
  }
  if (!isObject(value)) return;
  const { properties = {}, additionalProperties = true, propertyNames, required = [] } = schema;
  for (const [key, field] of Object.entries(value)) {
    const fieldSchema = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
    if (propertyNames) yield* faults(key, propertyNames, [...path, key]);
    if (fieldSchema === false) yield `${named(key)} is misspelt, or is a field of a newer Loopline`;
    else if (fieldSchema !== true) yield* faults(field, fieldSchema, [...path, key]);
  }
  for (const key of required) if (!Object.hasOwn(value, key)) yield `${named(key)} is missing`;
}

/** Refuses a format that this release cannot read. `subject` starts the message: "This link". */
export function checkVersion(subject: string, version: unknown): void {
  if (typeof version !== 'number' || !Number.isInteger(version) || version <= 1) return;
  throw new FormatError(
    'newer',
    `${subject} was made by a newer Loopline (format ${version}). This one reads format 1.`,
  );
}

/** Returns `value` if it is a scenario within the limits, and otherwise says what is wrong with it. */
export function validateScenario(subject: string, value: unknown): Scenario {
  if (isObject(value)) checkVersion(subject, value.version);
  const [fault] = faults(value, scenarioSchema, []);
  if (fault) throw new FormatError('corrupt', `${subject} is not valid: ${fault}.`);

  const scenario = value as Scenario;
  const { files, esmFiles, entry } = scenario;
  if (files) {
    checkProgramSize({ files });
    if (esmFiles) checkProgramSize({ files: { ...files, ...esmFiles } });
    if (!Object.hasOwn(files, entry)) {
      throw new FormatError('corrupt', `${subject} is not valid: its entry ${quote(entry)} is not one of its files.`);
    }
  }
  return scenario;
}
