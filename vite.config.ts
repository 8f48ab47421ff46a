import { defineConfig, type Plugin } from 'vitest/config';
import { boundImports, LESS_INLINING } from './scripts/vite/bound-imports.ts';
import { licences } from './scripts/vite/licences.ts';
import { zodWithoutEval } from './scripts/vite/policy.ts';
import { singleFile } from './scripts/vite/single-file.ts';
import { slimPhaser } from './scripts/vite/slim-phaser.ts';
import { webApp } from './scripts/vite/web-app.ts';

/** Every browser that runs the game reads WOFF2, so the fallback would be stored and inlined for nothing. */
const onlyWoff2: Plugin = {
  name: 'only-woff2',
  enforce: 'pre',
  transform: {
    filter: { id: /@fontsource\/.*\.css$/ },
    handler: (css) => css.replaceAll(/,\s*url\([^)]*\.woff\) format\('woff'\)/g, ''),
  },
};

export default defineConfig(({ command, mode }) => ({
  base: './',
  // The dev server has no policy, since it needs inline styles and a socket, and no service worker.
  plugins:
    command === 'build'
      ? [zodWithoutEval, onlyWoff2, slimPhaser(), licences, mode === 'single' ? singleFile() : webApp()]
      : [boundImports],
  // Phaser alone is larger than the default warning, and only a board loads it.
  build: { outDir: 'dist/web', chunkSizeWarningLimit: 1800 },
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
    isolate: false,
    // By default Vitest leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    execArgv: [LESS_INLINING],
  },
}));
