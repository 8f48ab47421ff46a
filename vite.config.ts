import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vitest/config';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // Phaser's built-in textures are data: images.
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const JITLESS_ZOD = fileURLToPath(new URL('src/ui/jitless-zod.ts', import.meta.url));

/** In the page itself, so that it holds on any static host. The dev server needs inline styles and a socket. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  config: () => ({ resolve: { alias: [{ find: /^zod$/, replacement: JITLESS_ZOD }] } }),
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
  ],
};

export default defineConfig({
  base: './',
  plugins: [contentSecurityPolicy],
  // Phaser alone is larger than the default warning; it loads after the menu has painted.
  build: { outDir: 'dist/web', chunkSizeWarningLimit: 1800 },
  worker: { format: 'es' },
  // By default Vitest leaves a core idle, which on two cores is half of them.
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000, isolate: false, maxWorkers: '100%' },
});
