// The browser runtime on the page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeLink } from '../../../web/formats/link.ts';
import { assertAccessible } from './axe.js';
import { linkTo, useSite } from './visitor.js';

const visit = useSite();

async function open(context, source, { html, runtime = 'browser', compare, prepare } = {}) {
  return visit(context, { fragment: await linkTo(source, { runtime, html }, { compare }), prepare });
}

const canvasOf = ({ page }) => page.getByRole('group', { name: 'Page preview' }).locator('.canvas');

test('a click in the preview joins the run and its link, and the page is frozen until it is painted', async (context) => {
  const visitor = await open(
    context,
    `inner.onclick = () => {
      inner.textContent = 'Working';
      for (const end = Date.now() + 300; Date.now() < end; );
      inner.textContent = 'Done';
      queueMicrotask(() => console.log('microtask'));
    };
    outer.onclick = () => console.log('outer');`,
  );
  await visitor.ready();
  await visitor.press('Last step');
  await visitor.sees('Nothing is left to run');
  await visitor.press('Click');
  await visitor.button('Remove the click on #inner at 502 ms').waitFor();
  await visitor.ready();
  await visitor.endsWith(['microtask', 'outer']);

  await visitor.seek('.preview.frozen');
  assert.equal((await canvasOf(visitor).textContent()).trim(), 'Click');
  await assertAccessible(visitor);
  await visitor.seek('.preview.painted');
  assert.equal((await canvasOf(visitor).textContent()).trim(), 'Done');

  await visitor.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await visitor.press('Share');
  await visitor.sees('Link copied');
  const { program } = await decodeLink(await visitor.page.evaluate(() => navigator.clipboard.readText()));
  assert.deepEqual(program.inputs, [{ kind: 'click', time: 502, target: '#inner' }]);
});

test('an element with no id is clicked by its place, in HTML that the visitor has written', async (context) => {
  const visitor = await open(context, 'document.onclick = (event) => console.log(event.target.textContent);');
  await visitor.page.getByText('HTML', { exact: true }).click();
  const field = visitor.page.getByRole('textbox', { name: 'The HTML of the page’s body' });
  await field.fill('<style>li { color: red }</style><ul><li>one</li><li>two</li></ul>');
  await field.blur();
  const item = canvasOf(visitor).getByText('two');
  assert.equal(await item.evaluate((element) => getComputedStyle(element).color), 'rgb(255, 0, 0)');
  await visitor.ready();
  await item.click();
  await visitor.sees('body > ul > :nth-child(2)');
  await visitor.ready();
  await visitor.endsWith(['two']);
});

test('the program’s HTML runs no script, loads nothing and restyles nothing around the preview', async (context) => {
  const markup = `<style>* { color: rgb(1, 2, 3) } .player, :host, html { display: none } p { background: url(leak) }
    @import url(leak);</style><link rel="stylesheet" href="leak"><base href="leak"><img src="leak">
    <iframe src="leak"></iframe><meta http-equiv="refresh" content="0; url=leak"><script>window.ran = true</script>
    <svg><image href="leak"></image></svg><p>text</p>
    <div style="position: fixed; top: 0; left: 0; width: 5000px; height: 5000px; background: red">
    <a href="leak" onclick="window.ran = true; return false">link</a></div>`;
  const requests = [];
  const visitor = await open(context, `document.body.innerHTML = ${JSON.stringify(markup)};`, {
    prepare: (page) => page.on('request', (request) => requests.push(request.url())),
  });
  await visitor.ready();
  await visitor.press('Last step');
  await visitor.press('link');
  await visitor.ready();
  // Playwright refuses to press a button that something covers.
  await visitor.press('Last step');

  const tags = await canvasOf(visitor).evaluate((canvas) => [...canvas.querySelectorAll('*')].map((e) => e.localName));
  assert.deepEqual([...new Set(tags)].sort(), ['button', 'span']);
  assert.notEqual(await visitor.log.evaluate((log) => getComputedStyle(log).color), 'rgb(1, 2, 3)');
  assert.equal(await visitor.page.evaluate('window.ran'), undefined);
  assert.deepEqual(
    requests.filter((url) => url.includes('leak')),
    [],
  );
});

test('a global of the other runtime brings an offer to switch, both ways', async (context) => {
  const visitor = await open(context, "setImmediate(() => console.log('ran'));");
  await visitor.press('Run on Node 22');
  await visitor.ready();
  await visitor.endsWith(['ran']);
  await visitor.paste("requestAnimationFrame(() => console.log('frame'));");
  await visitor.press('Run on Browser');
  await visitor.ready();
  await visitor.endsWith(['frame']);
});

test('Node and the browser compare side by side', async (context) => {
  const source = "setTimeout(() => console.log('one'), 1);\nsetTimeout(() => console.log('zero'), 0);";
  const visitor = await open(context, source, { runtime: 'node22', compare: { runtime: 'browser' } });
  await visitor.sees("log('one') runs before log('zero')");
  await visitor.sees("log('zero') runs before log('one')");
  for (const name of ['poll', 'render']) await visitor.page.getByRole('group', { name, exact: true }).waitFor();
});
