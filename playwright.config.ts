import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';
import { PLAYWRIGHT_REPORT } from './scripts/reports.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  // Playwright empties this folder, so the reports lie beside it.
  outputDir: 'test-results/browser',
  reporter: [['list'], ['json', { outputFile: PLAYWRIGHT_REPORT }]],
  // A test and its page take turns, and so keep about one core busy between them.
  workers: 2,
  fullyParallel: true,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    // Caching the whole game would cost every test a second. The offline tests allow it for themselves.
    serviceWorkers: 'block',
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      // With none found, Playwright takes its own download.
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    },
  },
  webServer: {
    command: 'node bin/enfilade.js play --port 0 --no-open',
    // The group's name makes the printed address the tests' base URL.
    wait: { stdout: /(?<playwright_test_base_url>http:\S+)/ },
  },
});
