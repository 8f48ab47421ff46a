// npm runs this before it packs the project, which is also how it installs it from a git URL; then it must build.
// It also runs it after `npm ci` or `npm install` in a checkout, where `npm start` and `npm test` build for themselves.
import { relative } from 'node:path';
import { ensureBuild } from './builder.js';
import { ROOT } from './run.js';

const { npm_command: command = '', npm_config_local_prefix: project = '' } = process.env;
const isInstallingHere = ['ci', 'install'].includes(command) && relative(ROOT, project) === '';

if (!isInstallingHere && !ensureBuild()) process.exitCode = 1;
