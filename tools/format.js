// npm run format
import { clangFormat, prettier } from './checks/formatting.js';
import { withToolchain } from './setup/toolchain.js';

await withToolchain(async (toolchain) => {
  await clangFormat(toolchain, ['-i']);
  await prettier(toolchain, ['--write']);
});
