// The quick form of `npm run check:install`: the real tarball, with links in place of a download of its dependencies.
import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { CHECKS } from '../../scripts/installed.js';
import { readJson } from '../../scripts/run.js';
import { ROOT, scratch } from './scratch.ts';

const { folder } = scratch();

beforeAll(() => {
  const pack = `npm pack --ignore-scripts --silent --pack-destination "${folder}"`;
  const tarball = join(folder, execSync(pack, { cwd: ROOT, encoding: 'utf8' }).trim());
  const installed = join(folder, 'node_modules/enfilade');
  mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', tarball, '-C', installed, '--strip-components=1']);
  for (const name of Object.keys(readJson(join(installed, 'package.json')).dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link, 'junction');
  }
}, 120_000);

test.for(Object.entries(CHECKS))('the packed package %s', async ([, check]) => {
  await expect(check(folder)).resolves.toBeUndefined();
});
