import { join } from 'node:path';
import { ROOT } from './run.js';

export const VITEST_REPORT = join(ROOT, 'test-results/vitest.json');
export const PLAYWRIGHT_REPORT = join(ROOT, 'test-results/playwright.json');

/** @typedef {{ passed: number, failed: number, skipped: number }} Counts */
/** @typedef {{ status: string, assertionResults: { status: string }[] }} VitestFile */
/** @typedef {{ testResults: VitestFile[] }} VitestReport */
/** @typedef {Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number>} PlaywrightStats */
/** @typedef {{ stats: PlaywrightStats, errors: unknown[] }} PlaywrightReport */

/**
 * @param {VitestReport | null} report
 * @returns {Counts}
 */
function vitestCounts(report) {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const file of report?.testResults ?? []) {
    const statuses = file.assertionResults.map(({ status }) => status);
    for (const status of statuses) counts[status === 'passed' || status === 'failed' ? status : 'skipped']++;
    // A file that does not load has no test to blame.
    if (file.status === 'failed' && !statuses.includes('failed')) counts.failed++;
  }
  return counts;
}

/**
 * @param {PlaywrightReport | null} report
 * @returns {Counts}
 */
function playwrightCounts(report) {
  if (!report) return { passed: 0, failed: 0, skipped: 0 };
  const { expected, unexpected, flaky, skipped } = report.stats;
  return { passed: expected, failed: unexpected + flaky + report.errors.length, skipped };
}

/**
 * Both runners' counts. A runner that ran nothing counts as one failure, and so does each failed check.
 * @param {{ vitest: VitestReport | null, playwright: PlaywrightReport | null }} reports
 * @param {readonly string[]} failedSteps `test` for `npm test`, and any others by name.
 * @returns {Counts}
 */
export function totals({ vitest, playwright }, failedSteps) {
  const total = { passed: 0, failed: 0, skipped: 0 };
  for (const { passed, failed, skipped } of [vitestCounts(vitest), playwrightCounts(playwright)]) {
    total.passed += passed;
    total.failed += passed + failed === 0 ? 1 : failed;
    total.skipped += skipped;
  }
  const alreadyCounted = total.failed > 0 ? 'test' : null;
  total.failed += failedSteps.filter((step) => step !== alreadyCounted).length;
  return total;
}
