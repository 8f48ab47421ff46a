// The last line of .ci/run. The arguments are the steps that failed.
import { PLAYWRIGHT_REPORT, totals, VITEST_REPORT } from './reports.js';
import { readJson } from './run.js';

const failedSteps = process.argv.slice(2);
const reports = { vitest: readJson(VITEST_REPORT), playwright: readJson(PLAYWRIGHT_REPORT) };
const { passed, failed, skipped } = totals(reports, failedSteps);

for (const [runner, report] of Object.entries(reports)) if (!report) console.log(`${runner} reported nothing`);
for (const step of failedSteps) console.log(`npm run ${step} did not succeed`);
console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`);
process.exitCode = failed > 0 ? 1 : 0;
