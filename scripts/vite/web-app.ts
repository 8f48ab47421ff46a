// The build for a host: installable, and stored for offline play.
import type { Plugin, PluginOption } from 'vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { withPolicy } from './policy.ts';
import { workersSharingChunks } from './workers.ts';

const ALLOWED = {
  'script-src': "'self'",
  'worker-src': "'self'",
  'style-src': "'self'",
  'font-src': "'self'",
  // Phaser's built-in textures are data: images.
  'img-src': "'self' data:",
  'manifest-src': "'self'",
};

/** It has no `id`, which would be the same for every copy on an origin. A copy is then known by its address. */
const MANIFEST: Partial<ManifestOptions> = {
  name: 'Enfilade',
  short_name: 'Enfilade',
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#11171e',
  theme_color: '#11171e',
  categories: ['games'],
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};

const head: Plugin = {
  name: 'web-app-head',
  transformIndexHtml: (html) => ({
    html: withPolicy(html, ALLOWED),
    tags: [{ tag: 'link', attrs: { rel: 'apple-touch-icon', href: './apple-touch-icon.png' }, injectTo: 'head' }],
  }),
};

export function webApp(): PluginOption {
  return [
    head,
    workersSharingChunks,
    VitePWA({
      manifest: MANIFEST,
      includeManifestIcons: false,
      // The page registers it, once it has painted.
      injectRegister: false,
      strategies: 'injectManifest',
      srcDir: 'src/ui/install/service-worker',
      filename: 'service-worker.ts',
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['**/*'],
        // The plugin lists the manifest itself.
        globIgnores: ['manifest.webmanifest'],
        maximumFileSizeToCacheInBytes: 10_000_000,
      },
      integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
    }),
  ];
}
