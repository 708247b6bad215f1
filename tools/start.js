// npm start [-- --port N]
import { buildProduct } from './build/product.js';
import { withToolchain } from './setup/toolchain.js';

await withToolchain(async (toolchain) => {
  await buildProduct(toolchain);
  await toolchain.run('node', ['lib/cli.js', 'serve', ...process.argv.slice(2)]);
});
