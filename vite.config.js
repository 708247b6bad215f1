// The static site. tools/build/bundle.js builds it, together with the Node side of the package.
import { defineConfig } from 'vite';

/** Other people's pages and bundlers refer to these by name, so their names carry no hash. */
const PUBLIC_SCRIPTS = { 'loopline-player': 'web/embed/loopline-player.ts', simulate: 'web/api/browser.ts' };

export default defineConfig({
  root: 'web',
  // Relative addresses let the site work under any sub-path.
  base: './',
  cacheDir: '../build/vite',
  worker: {
    format: 'es',
    rolldownOptions: { checks: { pluginTimings: false }, output: { entryFileNames: 'assets/engine-[hash].js' } },
  },
  build: {
    outDir: '../dist',
    emptyOutDir: true,
    target: 'es2022',
    // A strict Content-Security-Policy refuses data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.json' },
    reportCompressedSize: false,
    rolldownOptions: {
      input: { index: 'web/index.html', embed: 'web/embed.html', ...PUBLIC_SCRIPTS },
      preserveEntrySignatures: 'exports-only',
      checks: { pluginTimings: false },
      output: { entryFileNames: ({ name }) => (name in PUBLIC_SCRIPTS ? '[name].js' : 'assets/[name]-[hash].js') },
    },
  },
});
