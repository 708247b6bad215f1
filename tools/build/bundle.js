// node tools/build/bundle.js [site] [node] [types]: bundles the site into dist/, and the command line and API into lib/.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { root } from '../setup/machine.js';
import { writeLessonPages } from './lesson-pages/index.js';
import { writeNotices } from './notices.js';
import { writeServiceWorker } from './offline.js';

async function bundleSite() {
  await build({ configFile: 'vite.config.js', logLevel: 'warn' });
  cpSync('web/formats/scenario.schema.json', 'dist/scenario.schema.json');
  writeNotices('dist');
  await writeLessonPages('dist');
  await writeServiceWorker();
}

/** Every dependency is bundled, so that the package installs alone and the command starts quickly. */
async function bundleNode() {
  await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: 'lib',
      target: 'node20',
      license: { fileName: 'licenses.json' },
      rolldownOptions: {
        input: { cli: 'cli/main.ts', simulate: 'cli/simulate.ts' },
        checks: { pluginTimings: false },
        // One folder, because the code finds engine/ and ../dist from its own address.
        output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
  chmodSync('lib/cli.js', 0o755);
  for (const part of ['core.wasm', 'resources'])
    cpSync(`build/engine/${part}`, `lib/engine/${part}`, { recursive: true });
  writeNotices('lib');
}

function declareTypes() {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'web/api/tsconfig.json'], {
    stdio: 'inherit',
  });
  const contract = './types/api/contract.ts';
  writeFileSync(
    'lib/simulate.d.ts',
    `export type * from '${contract}';\nexport declare const simulate: import('${contract}').Simulate;\n`,
  );
}

const PARTS = { site: bundleSite, node: bundleNode, types: declareTypes };

process.chdir(root);
const wanted = process.argv.slice(2);
for (const [name, make] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await make();
}
