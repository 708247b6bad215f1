// npm run build
import { buildProduct } from './build/product.js';
import { withToolchain } from './setup/toolchain.js';

await withToolchain(buildProduct);
