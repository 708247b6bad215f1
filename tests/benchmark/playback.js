// The frames that the page draws while it plays with 10,000 callbacks queued, against those of the same page at rest.
import path from 'node:path';
import { serveSite } from '../../cli/site-server.ts';
import { launchBrowser } from '../../tools/setup/browser.js';
import { root } from '../../tools/setup/machine.js';
import { Visitor } from '../web/app/visitor.js';

const SECONDS = 4;

/** Playback begins where the script has ended, with every tick still in the queue. */
const SOURCE = `let ran = 0;\nfor (let i = 0; i < 10000; i++) process.nextTick(() => ran++);`;

function countFrames(page) {
  return page.evaluate(async (seconds) => {
    let frames = 0;
    for (const end = performance.now() + seconds * 1000; performance.now() < end; frames++)
      await new Promise(requestAnimationFrame);
    return frames;
  }, SECONDS);
}

export default async function* playback(simulator) {
  const simulation = simulator.start({ files: { 'main.js': SOURCE }, entry: 'main.js' });
  await simulation.run();
  const firstTick = simulation.next(0, 'callback');
  simulation.dispose();

  const [site, browser] = [await serveSite(path.join(root, 'dist')), await launchBrowser()];
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en-US' });
    const visitor = new Visitor(page);
    await page.goto(site.url);
    await visitor.paste(SOURCE);
    await visitor.slider.fill(String(firstTick));
    await visitor.sees(/\+9,?9\d\d/);
    await page.waitForLoadState('networkidle');
    const atRest = await countFrames(page);
    await visitor.press('Play');
    const playing = await countFrames(page);
    yield {
      what: 'Frame rate with 10,000 callbacks queued, against an idle page',
      value: playing / atRest,
      atLeast: 0.95,
    };
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
