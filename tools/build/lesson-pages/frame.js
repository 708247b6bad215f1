// What every static page has around its content.
/** @import { LessonTexts } from '../../../web/learn/lesson.ts' */
/** @import { Translate } from '../../../web/messages/translator.ts' */
import { html } from './markup.js';

/**
 * The pages of one language.
 * @typedef {{ t: Translate<string>, texts: LessonTexts, languages: string[] }} Edition
 * @typedef {{ name: string, title: string, description: string, content: unknown }} Page
 */

/** From a page to the site's root. */
export const ROOT = '../../';

/** @param {string} name */
export const addressOf = (name) => (name === 'index' ? './' : `${name}.html`);

/** @param {Edition} edition @param {Page} page */
export function documentOf({ t, languages }, { name, title, description, content }) {
  const translation = (/** @type {string} */ language) => `../${language}/${name === 'index' ? '' : addressOf(name)}`;
  const choices = languages.map((language) => {
    const ownName = new Intl.DisplayNames(language, { type: 'language' }).of(language);
    const current = language === t.language ? 'page' : 'false';
    return html`<a href="${translation(language)}" lang="${language}" aria-current="${current}">${ownName}</a> `;
  });
  return html`<!doctype html>
    <html lang="${t.language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · Loopline</title>
        <meta name="description" content="${description}" />
        <link rel="icon" href="../icon.svg" />
        <link rel="stylesheet" href="../pages.css" />
        ${languages.map((language) => html`<link rel="alternate" hreflang="${language}" href="${translation(language)}" />`)}
      </head>
      <body class="themed">
        <header>
          <a class="home" href="${ROOT}">Loopline</a>
          <a href="./">${t('learn.all')}</a>
          <nav aria-label="${t('learn.languages')}">${choices}</nav>
        </header>
        <main>
          <h1>${title}</h1>
          <p class="lead">${description}</p>
          ${content}
        </main>
        ${t.language !== 'en' && html`<footer>${t('learn.translated')}</footer>`}
      </body>
    </html>`.text;
}
