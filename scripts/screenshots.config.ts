import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.ts';

export default defineConfig({
  ...tests,
  testDir: '.',
  outputDir: '../test-results/screenshots',
  reporter: 'list',
  webServer: [tests.webServer ?? []].flat().map((server) => ({ ...server, cwd: '..' })),
});
