// npm runs this before it packs the project, which is also how it installs it from a git URL; then it must build.
// It also runs it after `npm ci` or `npm install` in a checkout, where `npm start` and `npm test` build for themselves.
import { existsSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ensureBuild } from './builder.js';
import { ROOT } from './run.js';

const { npm_command: command = '', npm_config_local_prefix: project = '' } = process.env;
const { npm_config_global_prefix: globalPrefix = '', _PACOTE_NO_PREPARE_: gitUrl } = process.env;

/** @param {string} folder */
function isHere(folder) {
  return existsSync(folder) && relative(ROOT, realpathSync(folder)) === '';
}

/** Installing globally from git, npm links to its temporary clone, deletes the clone, and reports success. */
function isLinkedToTemporaryClone() {
  return Boolean(gitUrl) && ['lib', ''].some((lib) => isHere(join(globalPrefix, lib, 'node_modules/enfilade')));
}

const isInstallingHere = ['ci', 'install'].includes(command) && isHere(project);

if (isLinkedToTemporaryClone()) {
  console.error('To install Enfilade globally from git, npm needs one more flag: add --install-links.');
  process.exitCode = 1;
} else if (!isInstallingHere && !ensureBuild()) {
  process.exitCode = 1;
}
