import { defineConfig } from 'vite';

export default defineConfig({
  root: 'web',
  // Relative addresses let the site work under any sub-path.
  base: './',
  cacheDir: '../build/vite',
  worker: { format: 'es' },
  build: { outDir: '../dist', emptyOutDir: true, target: 'es2022', assetsInlineLimit: 0 },
});
