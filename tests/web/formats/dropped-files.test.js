import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readDroppedFiles } from '../../../web/formats/dropped-files.ts';
import { writeScenarioFile } from '../../../web/formats/scenario-file.ts';

const drop = (files) => readDroppedFiles(Object.entries(files).map(([name, content]) => new File([content], name)));

test('a script keeps its name and loses its BOM', async () => {
  const { program } = await drop({ 'mon essai é.mjs': '\uFEFFconsole.log(1);' });
  assert.deepEqual(program, { entry: 'mon essai é.mjs', files: { 'mon essai é.mjs': 'console.log(1);' } });
});

test('the entry is the script that no other loads', async () => {
  const { program } = await drop({ 'index.js': '', 'data.json': '{}', 'start.cjs': "require('./index');" });
  assert.equal(program.entry, 'start.cjs');
  assert.deepEqual(Object.keys(program.files), ['index.js', 'data.json', 'start.cjs']);
});

test('a downloaded scenario opens at its step, under any name', async () => {
  const program = { files: { 'a.js': '1' }, entry: 'a.js', module: 'esm' };
  const position = { kind: 'start', file: 'a.js', line: 1, column: 1, occurrence: 0 };
  assert.deepEqual(await drop({ 'lesson.json': writeScenarioFile(program, { position }) }), { program, position });
});

test('a scenario file takes the files dropped with it, and asks for them when alone', async () => {
  const scenario = { 'scenario.json': '{ "version": 1, "entry": "b.js", "runtime": "node10" }' };
  const { program } = await drop({ ...scenario, 'a.js': '1', 'b.js': '2' });
  assert.deepEqual(program, { files: { 'a.js': '1', 'b.js': '2' }, entry: 'b.js', runtime: 'node10' });
  await assert.rejects(drop(scenario), { message: /together with the files beside it/ });
});

test('files that are not a program are refused by cause', async () => {
  await assert.rejects(drop({ 'a.js': Buffer.from('\uFEFF1', 'utf16le') }), { message: /"a.js" is not UTF-8/ });
  await assert.rejects(drop({ 'notes.txt': '' }), { message: /Open a \.js/ });
  await assert.rejects(drop({ 'a.js': new Uint8Array(1_000_001) }), { problem: 'oversized' });
});
