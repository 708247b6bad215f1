// Writes the lessons as static pages, learn/LANGUAGE/ID.html, for readers without JavaScript and for search engines.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { translator } from '../../../web/messages/translator.ts';
import { readLessonTexts, readStations } from '../../lessons/stations.js';
import { root } from '../../setup/machine.js';
import { documentOf } from './frame.js';
import { lessonPage } from './lesson-page.js';
import { apisPage, indexPage, rulesPage } from './reference-pages.js';

const STYLES = ['web/player/styles/theme.css', 'web/player/styles/syntax.css', 'web/learn/styles/pages.css'];
const CATALOGUES = ['interface', 'learn', 'rules', 'api-map'];

/** A language's own index.ts needs the bundler, so its files are read one by one. @param {string} language */
async function translatorOf(language) {
  const files = await Promise.all(CATALOGUES.map((name) => import(`../../../web/messages/${language}/${name}.ts`)));
  const messages = Object.assign({}, ...files.map((file) => file.default));
  return translator(language, messages).with(messages);
}

/** @param {string} site The folder of the built site. */
export async function writeLessonPages(site) {
  const folder = path.join(site, 'learn');
  const stations = readStations();
  const allTexts = readLessonTexts();

  for (const [language, texts] of Object.entries(allTexts)) {
    const edition = { t: await translatorOf(language), texts, languages: Object.keys(allTexts) };
    const lessons = stations.map((_, index) => lessonPage(edition, stations, index));
    mkdirSync(path.join(folder, language), { recursive: true });
    for (const page of [indexPage(edition, stations), rulesPage(edition), apisPage(edition), ...lessons]) {
      writeFileSync(path.join(folder, language, `${page.name}.html`), documentOf(edition, page));
    }
  }
  const styles = STYLES.map((file) => readFileSync(path.join(root, file), 'utf8'));
  writeFileSync(path.join(folder, 'pages.css'), styles.join('\n'));
  cpSync(path.join(root, 'web/app/icon.svg'), path.join(folder, 'icon.svg'));
}
