#!/usr/bin/env node
import { existsSync } from 'node:fs';

const main = new URL('../dist/node/src/cli/main.js', import.meta.url);

/** @param {string} message */
function refuse(message) {
  console.error(`enfilade: ${message}`);
  process.exitCode = 1;
}

if (existsSync(main)) {
  try {
    await import(main.href);
  } catch (error) {
    refuse(`${error instanceof Error ? error.message : String(error)}. Run \`npm ci && npm run build\`.`);
  }
} else {
  refuse('There is no build yet. Run `npm run build` first, after `npm ci`.');
}
