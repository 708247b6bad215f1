import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { FormatError } from '../../../web/formats/format-error.ts';
import { readScenarioFile, scenarioProgram, writeScenarioFile } from '../../../web/formats/scenario-file.ts';
import schema from '../../../web/formats/scenario.schema.json' with { type: 'json' };
import { MODULE_KINDS, RUNTIMES } from '../../../web/formats/session.ts';
import * as any from './arbitraries.js';

const frozen = readFileSync(new URL('fixtures/format-1.scenario.json', import.meta.url), 'utf8');
const changed = (fields) => JSON.stringify({ ...JSON.parse(frozen), ...fields });

test('a scenario file of format 1 keeps its meaning, with a BOM and CRLF too', () => {
  for (const text of [frozen, `\uFEFF${frozen.replaceAll('\n', '\r\n')}`]) {
    assert.deepEqual(readScenarioFile(text), JSON.parse(frozen));
  }
});

test('the ES-module form replaces only the files that differ', () => {
  const scenario = readScenarioFile(frozen);
  assert.match(scenarioProgram(scenario).files['main.js'], /^const/);
  const { files, module, runtime } = scenarioProgram(scenario, { module: 'esm', runtime: undefined });
  assert.deepEqual(files, { ...scenario.files, 'main.js': scenario.esmFiles['main.js'] });
  assert.deepEqual([module, runtime], ['esm', 'node24']);
});

test('any program comes back from its file unchanged', () => {
  const roundTrips = fc.property(any.program, (program) => {
    assert.deepEqual(scenarioProgram(readScenarioFile(writeScenarioFile(program))), program);
  });
  fc.assert(roundTrips, { seed: 3 });
});

test('a file cut anywhere is reported as cut off', () => {
  for (let length = 0; length < frozen.trim().length; length++) {
    assert.throws(() => readScenarioFile(frozen.slice(0, length)), { problem: 'cut-off' });
  }
});

test('a faulty file gets a message that names the fault', () => {
  const cases = [
    [frozen.replace('"topic": 6,', '"topic": 6'), 'corrupt', /not valid JSON/],
    [frozen.replace('"every-field"', '"every-field'), 'corrupt', /not valid JSON/],
    ['[]', 'corrupt', /must be an object/],
    [changed({ version: 2, anything: 1 }), 'newer', /newer Loopline/],
    [changed({ version: undefined }), 'corrupt', /"version" is missing/],
    [changed({ runtme: 'node10' }), 'corrupt', /"runtme" is misspelt/],
    [changed({ inputs: [{ kind: 'stdin', time: -1 }] }), 'corrupt', /"inputs.0.time" must be at least 0/],
    [changed({ entry: 'toString' }), 'corrupt', /entry "toString" is not one of its files/],
    [changed({ esmFiles: { 'main.js': 'x'.repeat(1_000_001) } }), 'oversized', /1 MB/],
    [' '.repeat(4_000_001), 'oversized', /too large/],
  ];
  for (const [text, problem, message] of cases) assert.throws(() => readScenarioFile(text), { problem, message });
});

test('the schema lists the runtimes and module kinds that the code does', () => {
  assert.deepEqual([schema.$defs.runtime.enum, schema.$defs.module.enum], [RUNTIMES, MODULE_KINDS]);
});

test('the reader accepts a fuzzed file exactly when a standard validator does', () => {
  const validate = new Ajv().compile(schema);
  const isValid = (text) => {
    try {
      const value = JSON.parse(text);
      return validate(value) && (!value.files || Object.hasOwn(value.files, value.entry));
    } catch {
      return false;
    }
  };
  const oneField = fc.tuple(fc.constantFrom(...Object.keys(schema.properties)), fc.jsonValue({ maxDepth: 2 }));
  const fuzzed = fc.oneof(
    any.mutations(frozen),
    oneField.map(([name, value]) => changed({ [name]: value })),
  );
  const agrees = fc.property(fuzzed, (text) => {
    if (isValid(text)) assert.deepEqual(readScenarioFile(text), JSON.parse(text));
    else assert.throws(() => readScenarioFile(text), FormatError);
  });
  fc.assert(agrees, { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? 2000) });
});
