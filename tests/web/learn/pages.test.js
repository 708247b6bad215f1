import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { html, prose } from '../../../tools/build/lesson-pages/markup.js';
import { readLessonTexts, readStations } from '../../../tools/lessons/stations.js';
import { phrasesOf } from '../../../web/learn/lesson.ts';

const PAGES = path.join(import.meta.dirname, '../../../dist/learn');

const stations = readStations();
const textOf = (page) => page.replace(/<[^>]*>/g, '').replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
const plain = (sentence) =>
  phrasesOf(sentence)
    .map(({ text }) => text)
    .join('');

test("a lesson's words stay text", () => {
  assert.equal(
    html`<i title="${'"'}">${prose('<b> & `<a>` [[<p>]]')}</i>`.text,
    '<i title="&#34;">&#60;b&#62; &#38; <code>&#60;a&#62;</code> <samp>&#60;p&#62;</samp></i>',
  );
});

for (const [language, texts] of Object.entries(readLessonTexts())) {
  const read = (name) => readFileSync(path.join(PAGES, language, name), 'utf8');

  test(`each lesson has a page in ${language} with its program, its words and its output`, () => {
    for (const { id, scenario, lesson } of stations) {
      const { title, question, reply, answer, experiment } = texts[id];
      const words = [title, question, reply, answer, experiment.task, experiment.result].map(plain);
      const programs = Object.values(scenario.files).map((source) => source.trimEnd());
      const page = textOf(read(`${id}.html`));
      for (const part of [...words, ...programs, lesson.prints.join('\n')]) assert.ok(page.includes(part), part);
      assert.ok(read('index.html').includes(`href="${id}.html"`), id);
    }
  });

  test(`the pages in ${language} have no script, name their language and link only to what exists`, () => {
    for (const name of readdirSync(path.join(PAGES, language))) {
      const page = read(name);
      assert.ok(page.includes(`<html lang="${language}">`) && !page.includes('<script'), name);
      for (const [, address] of page.matchAll(/href="([^"#]*)/g)) {
        const file = path.join(PAGES, language, address.endsWith('/') ? `${address}index.html` : address);
        assert.ok(existsSync(file), `${name} links to ${address}`);
      }
    }
  });
}
