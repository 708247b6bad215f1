// npm start [-- --port N]
import { buildProduct } from './build/product.js';
import { withToolchain } from './setup/toolchain.js';

await withToolchain(async (toolchain) => {
  await buildProduct(toolchain);
  // In this process, so that whatever stops it stops the server.
  process.argv.splice(2, 0, 'serve');
  await import(new URL('../lib/cli.js', import.meta.url).href);
});
