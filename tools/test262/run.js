// npm run test262 -- CHECKOUT [FOLDER…] [--verbose] [--update]: builds the native runner and runs it.
import { resolve } from 'node:path';
import { withToolchain } from '../setup/toolchain.js';

const [checkout, ...rest] = process.argv.slice(2);
await withToolchain(async (toolchain) => {
  await toolchain.run('cmake', ['--preset', 'native', '--log-level=WARNING']);
  await toolchain.run('cmake', ['--build', '--preset', 'native', '--target', 'test262']);
  const args = checkout ? [resolve(process.env.INIT_CWD ?? '.', checkout), ...rest] : [];
  await toolchain.run('build/native/test262', args);
});
