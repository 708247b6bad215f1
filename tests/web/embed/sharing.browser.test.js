// From the Share dialog to each place where its result is seen.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { encodeLink } from '../../../web/formats/link.ts';
import { finalOutput, freshPage, openArticle, PUZZLE, site } from './article.js';

const MARKUP = '</script></pre><img src=x onerror="top.ran=1">]]>&amp;';

async function openProgram(t, files, settings) {
  const opened = await freshPage(t, { permissions: ['clipboard-read', 'clipboard-write'] });
  const program = { files, entry: Object.keys(files)[0], ...settings };
  await opened.page.goto(`${site}#${await encodeLink({ program })}`);
  await opened.page.getByText(/^Step 1 of/).waitFor();
  return opened;
}

async function share(page) {
  await page.getByRole('button', { name: 'Share' }).click();
  const field = (name) => page.getByRole('textbox', { name, exact: true }).inputValue();
  return { link: await field('Link'), frame: await field('Frame snippet'), element: await field('Element snippet') };
}

const stateOf = (place) =>
  place.locator('loopline-view').evaluate(({ state: { program, frame } }) => ({ program, frame }));

test('a link, a frame and an element show the same step and frame in a fresh profile', async (t) => {
  const { page } = await openProgram(
    t,
    { 'main.js': `for (const _ of [1, 2]) {\n\n${PUZZLE}\n}` },
    { module: 'esm', runtime: 'node24' },
  );
  await page.getByRole('button', { name: 'Last step' }).click();
  for (let press = 0; press < 5; press++) await page.getByRole('button', { name: 'Previous step' }).click();
  const { link, frame, element } = await share(page);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
  const shared = await stateOf(page);
  assert.ok(shared.frame.step > 10);

  const linked = (await freshPage(t)).page;
  await linked.goto(link);
  const framed = (await openArticle(t, frame)).page.frameLocator('iframe[title^=Loopline]');
  const embedded = (await openArticle(t, element)).page;
  for (const place of [linked, framed, embedded]) {
    await place.getByText(`Step ${shared.frame.step + 1} of`).waitFor();
    assert.deepEqual(await stateOf(place), shared);
  }
});

test('markup in a program stays text in the page, the embeds and the SVG', async (t) => {
  const { page } = await openProgram(t, { '<img src=x>.js': `console.log('${MARKUP}');\nconsole.log('\\0\\ud800');` });
  const assertText = async (place) => {
    assert.equal((await finalOutput(place.locator('loopline-view'), MARKUP))[0], MARKUP);
    assert.equal(await place.locator('img').count(), 0);
  };
  await assertText(page);
  const { frame, element } = await share(page);
  await assertText((await openArticle(t, frame)).page.frameLocator('iframe'));
  await assertText((await openArticle(t, element)).page);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: /SVG/ }).click(),
  ]);
  const parsed = await page.evaluate(
    (svg) => {
      const elements = [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('*')];
      const texts = elements.filter(({ localName }) => localName === 'text').map(({ textContent }) => textContent);
      const fills = elements.filter(({ localName }) => localName === 'tspan').map((run) => run.getAttribute('fill'));
      return {
        colours: new Set(fills).size,
        tags: [...new Set(elements.map(({ localName }) => localName))].sort(),
        texts,
      };
    },
    await readFile(await download.path(), 'utf8'),
  );
  assert.deepEqual(parsed.tags, ['circle', 'rect', 'svg', 'text', 'title', 'tspan']);
  assert.equal(parsed.colours, 2, 'strings have a colour of their own');
  assert.ok(parsed.texts.includes(MARKUP) && parsed.texts.includes('<img src=x>.js'));
  assert.equal(await page.evaluate(() => globalThis.ran), undefined);
});
