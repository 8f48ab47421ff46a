import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  // Phaser alone is larger than the default warning; it loads after the menu has painted.
  build: { outDir: 'dist/web', chunkSizeWarningLimit: 1800 },
  worker: { format: 'es' },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000, isolate: false },
});
