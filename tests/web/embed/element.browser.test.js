import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { gzipSync } from 'node:zlib';
import { decodeLink, encodeLink } from '../../../web/formats/link.ts';
import { finalOutput, freshPage, openArticle, publish, PUZZLE, SCRIPT_TAG, site } from './article.js';

const inline = (attributes = '', code = PUZZLE) =>
  `<loopline-player ${attributes}><pre><code>${code}</code></pre></loopline-player>`;
const styled = (css, options) => ({ files: { 'article.css': css }, ...options });
const STYLE_TAG = '<link rel="stylesheet" href="article.css">';

test('ten players on another origin, under a strict policy, share one engine download', async (t) => {
  const players = Array.from({ length: 10 }, (_, index) =>
    inline(index % 2 ? 'readonly' : '', `setImmediate(() => console.log('player ${index}'));`),
  );
  const { page, requests, errors } = await openArticle(t, SCRIPT_TAG + players.join(''));
  for (const [index, player] of (await page.locator('loopline-player').all()).entries()) {
    assert.deepEqual(await finalOutput(player, `player ${index}`), [`player ${index}`]);
  }
  assert.equal(requests.filter((url) => /engine-.*\.wasm$/.test(url)).length, 1);
  assert.equal(page.workers().length, 1);
  assert.deepEqual(errors, []);
});

test('the script costs at most 10 kB until a player is in view', async (t) => {
  const { page, requests } = await openArticle(
    t,
    `${STYLE_TAG}${SCRIPT_TAG}<p>Far above.</p>${inline()}`,
    styled('p { height: 5000px }'),
  );
  await page.waitForLoadState('networkidle');
  const bodies = await Promise.all(
    requests.filter((url) => url.startsWith(site)).map(async (url) => (await fetch(url)).arrayBuffer()),
  );
  const size = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  assert.ok(size > 0 && size <= 10_000, `${size} bytes`);
  assert.deepEqual(await finalOutput(page.locator('loopline-player'), 'promise'), ['tick', 'promise']);
});

test('a program comes from the page, a file, a scenario file, a link or a scenario', async (t) => {
  const program = { files: { 'a.js': PUZZLE }, entry: 'a.js', module: 'esm' };
  const twoFiles = `<pre>require('./b.js');</pre><pre data-file="b.js">${PUZZLE}</pre>`;
  const sources = [
    [`<loopline-player>${twoFiles}</loopline-player>`, ['tick', 'promise']],
    ['<loopline-player src="mon essai.mjs"></loopline-player>', ['promise', 'tick']],
    ['<loopline-player src="lesson.json" module="cjs"></loopline-player>', ['tick', 'promise']],
    [`<loopline-player link="${site}#${await encodeLink({ program })}"></loopline-player>`, ['promise', 'tick']],
  ];
  const files = { 'mon essai.mjs': `\uFEFF${PUZZLE}`, 'lesson.json': JSON.stringify({ version: 1, ...program }) };
  const body = `${SCRIPT_TAG}${sources.map(([html]) => html).join('')}<loopline-player scenario="classic-puzzle"></loopline-player>`;
  const { page, errors } = await openArticle(t, body, { files });
  const players = page.locator('loopline-player');
  for (const [index, [, lines]] of sources.entries())
    assert.deepEqual(await finalOutput(players.nth(index), lines[1]), lines);
  await players.last().scrollIntoViewIfNeeded();
  await players.last().getByText('nextTick').first().waitFor();
  assert.deepEqual(errors, []);
});

test('an article drives a player, within its range, and hears of each step', async (t) => {
  const { page } = await openArticle(t, SCRIPT_TAG + inline('from="2" to="output@main.js:2:24" panels="code output"'));
  const seen = await page.locator('loopline-player').evaluate(async (player) => {
    const events = [];
    document.addEventListener('loopline-step', ({ target, detail }) => target === player && events.push(detail));
    await player.goTo(4);
    const middle = player.currentStep;
    await player.goTo(0);
    const first = player.currentStep;
    await player.goTo(1000);
    const last = events.at(-1);
    await player.goTo(last.step - 1);
    await Promise.all([new Promise((resolve) => player.addEventListener('loopline-step', resolve)), player.play()]);
    return {
      middle,
      first,
      last: [last.frame.kind, last.frame.lane],
      played: player.currentStep === last.step,
      total: last.total === player.stepCount,
    };
  });
  assert.deepEqual(seen, { middle: 4, first: 2, last: ['output', 'nextTick'], played: true, total: true });
  assert.equal(await page.getByRole('button', { name: 'Play' }).count(), 0);
});

test('only the focused player takes keys', async (t) => {
  const { page } = await openArticle(t, SCRIPT_TAG + inline('readonly') + inline('readonly'));
  const players = page.locator('loopline-player');
  await players.evaluateAll((all) => Promise.all(all.map((player) => player.goTo(0))));
  await page.keyboard.press('ArrowRight');
  await players.last().getByRole('button', { name: 'Next step' }).focus();
  await page.keyboard.press('ArrowRight');
  await players
    .last()
    .getByText(/^Step 2 of/)
    .waitFor();
  assert.deepEqual(await players.evaluateAll((all) => all.map((player) => player.currentStep)), [0, 1]);
});

test("a player fits 360 px, and looks the same whatever the host's styles", async (t) => {
  const hostile = `html { font-size: 40px } main, main * { color: red !important; font: italic 30px/3 serif !important;
    letter-spacing: 4px; text-align: right; text-transform: uppercase; direction: rtl; --ink: red; --card: red; --focus: red }
    a, button, div, span, pre { display: none; padding: 40px }`;
  const pictures = [];
  for (const css of ['', hostile]) {
    const options = styled(`body { margin: 0 } ${css}`, { viewport: { width: 360, height: 1600 } });
    const { page } = await openArticle(t, STYLE_TAG + SCRIPT_TAG + inline('readonly'), options);
    const player = page.locator('loopline-player');
    await player.evaluate((element) => element.goTo(3));
    await player.getByText('Guaranteed').first().waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    pictures.push(
      await sharp(await player.screenshot({ animations: 'disabled' }))
        .raw()
        .toBuffer(),
    );
  }
  assert.equal(pictures[0].length, pictures[1].length);
  // A rounded corner that is painted again may come out a shade apart.
  assert.ok(pictures[0].every((value, index) => Math.abs(value - pictures[1][index]) <= 8));
});

test('"Open in Loopline" carries the edits and the step', async (t) => {
  const { page } = await openArticle(t, SCRIPT_TAG + inline());
  const player = page.locator('loopline-player');
  await player.locator('.cm-content').fill("setImmediate(() => console.log('edited'));");
  await finalOutput(player, 'edited');
  const step = await player.getByText(/^Step \d+ of/).textContent();

  const [opened] = await Promise.all([
    page.context().waitForEvent('page'),
    player.getByRole('link', { name: 'Open in Loopline' }).click(),
  ]);
  await opened.getByText(step).waitFor();
  assert.ok(opened.url().startsWith(`${site}#`));
  assert.match((await decodeLink(opened.url())).program.files['main.js'], /edited/);
});

test('marked code blocks become players, and stay code without JavaScript', async (t) => {
  const body = `<script type="module" src="setup.js"></script>
    <div class="loopline" data-module="esm"><pre><code>${PUZZLE.replace('\n', ' // a comment<br>')}</code></pre></div>
    <pre><code class="loopline">${PUZZLE}</code></pre>
    <pre><code>left alone</code></pre>`;
  const files = {
    'setup.js': `import { upgradeCodeBlocks } from '${site}loopline-player.js'; upgradeCodeBlocks(); upgradeCodeBlocks();`,
  };
  const { page } = await openArticle(t, body, { files });
  const players = page.locator('loopline-player');
  assert.deepEqual(await finalOutput(players.first(), 'tick'), ['promise', 'tick']);
  assert.deepEqual(await finalOutput(players.last(), 'promise'), ['tick', 'promise']);
  assert.equal(await players.count(), 2);

  const plain = await openArticle(t, SCRIPT_TAG + inline(), { javaScriptEnabled: false });
  assert.ok(await plain.page.getByText('process.nextTick').isVisible());
});

test('a mistake in the set-up is named, and the code still shows', async (t) => {
  const mistakes = [
    ['runtime="deno"', /"runtime" takes node22/],
    ['scenario="no-such"', /no scenario called "no-such"/],
    ['link="#v1=500.abc"', /cut off/],
    ['link="#v9=abc"', /newer Loopline/],
    ['src="missing.js"', /missing\.js answered 404/],
  ];
  const { page } = await openArticle(t, SCRIPT_TAG + mistakes.map(([attributes]) => inline(attributes)).join(''));
  for (const [index, [, message]] of mistakes.entries()) {
    const player = page.locator('loopline-player').nth(index);
    await player.scrollIntoViewIfNeeded();
    assert.match(await player.getByRole('alert').textContent(), message);
    assert.ok(await player.locator('pre').isVisible());
  }
});

for (const [part, pattern] of Object.entries({
  engine: /\.wasm$/,
  worker: /assets\/engine-.*\.js$/,
  player: /assets\/mount-/,
})) {
  test(`a failed download of the ${part} is reported, and a retry works`, async (t) => {
    const { page } = await freshPage(t);
    await page.context().route(pattern, (route) => route.abort());
    await page.goto(await publish(t, SCRIPT_TAG + inline()));
    await page.getByText(/could not be downloaded/).waitFor();
    await page.context().unroute(pattern);
    await page.getByRole('button', { name: 'Retry' }).click();
    assert.deepEqual(await finalOutput(page.locator('loopline-player'), 'promise'), ['tick', 'promise']);
  });
}
