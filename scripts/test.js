// `npm test`: installs what is missing, builds, and runs both test runners, the second even if the first fails.
import { rmSync } from 'node:fs';
import { build } from './builder.js';
import { ensureChromium } from './chromium.js';
import { ensureDependencies } from './dependencies.js';
import { PLAYWRIGHT_REPORT, VITEST_REPORT } from './reports.js';
import { runTool } from './run.js';

// The counts of an earlier run must not pass for this one's.
for (const report of [VITEST_REPORT, PLAYWRIGHT_REPORT]) rmSync(report, { force: true });

if (!ensureDependencies() || !build()) process.exit(1);

const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${VITEST_REPORT}`];
const inNode = runTool('vitest', 'vitest', ['run', ...reporters]);
const inBrowser = ensureChromium() && runTool('@playwright/test', 'playwright', ['test']);
process.exitCode = inNode && inBrowser ? 0 : 1;
