// The licences that must travel with a build: ours, and those of the libraries and fonts in it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { readJson, ROOT } from '../run.js';

export const LICENCES_FILE = 'licences.txt';

const PACKAGE_FOLDER = /^((?:\/|\w:).*\/node_modules\/)((?:@[^/]+\/)?[^/]+)/;
/** Libraries that come already bundled inside another. */
const INSIDE: Readonly<Record<string, readonly string[]>> = {
  phaser: ['eventemitter3'],
  'd3-array': ['internmap'],
  '@observablehq/plot': ['isoformat', 'interval-tree-1d', 'binary-search-bounds'],
};

function withThoseInside(folder: string): string[] {
  const [, modules, name] = PACKAGE_FOLDER.exec(folder)!;
  return [folder, ...(INSIDE[name!] ?? []).map((inner) => modules + inner)];
}

function fileIn(folder: string, pattern: RegExp): string | undefined {
  const name = readdirSync(folder).find((each) => pattern.test(each));
  return name && readFileSync(join(folder, name), 'utf8');
}

/** Vite's own list has no text for a package that keeps its licence in its README. */
function noticeOf(folder: string): string {
  const { name, version, license } = readJson(join(folder, 'package.json'));
  const text =
    fileIn(folder, /^(licen[cs]e|copying)/i) ?? fileIn(folder, /^readme/i)?.match(/^#*\s*licen[cs]e\b.*/ims)?.[0];
  if (!text) throw new Error(`${name} is in the build, but its licence was not found.`);
  return `${name} ${version}${license ? ` (${license})` : ''}\n\n${text.trim()}`;
}

export const licences: Plugin = {
  name: 'licences',
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
    const folders = modules.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []);
    const own = `Enfilade\n\n${readFileSync(join(ROOT, 'LICENSE'), 'utf8').trim()}`;
    const notices = [own, ...[...new Set(folders.flatMap(withThoseInside))].map(noticeOf).toSorted()];
    this.emitFile({ type: 'asset', fileName: LICENCES_FILE, source: `${notices.join(`\n\n${'='.repeat(80)}\n\n`)}\n` });
  },
};
