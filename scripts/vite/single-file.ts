// The build that is one HTML file, and plays from disk.
import { createHash } from 'node:crypto';
import type { Plugin, PluginOption } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { LICENCES_FILE } from './licences.ts';
import { withPolicy } from './policy.ts';
import { inlineWorkers } from './workers.ts';

const FILE_NAME = 'enfilade.html';

function hashesOf(html: string, element: 'script' | 'style'): string {
  const contents = html.matchAll(new RegExp(`^\\s*<${element}\\b[^>]*>(.*?)</${element}>`, 'gms'));
  return Array.from(contents, ([, code]) => `'sha256-${createHash('sha256').update(code!).digest('base64')}'`).join(
    ' ',
  );
}

/** Once everything is inline: the policy, which names the script and the styles by their hashes, and the licences. */
const seal: Plugin = {
  name: 'seal-single-file',
  enforce: 'post',
  config: () => ({ publicDir: false, build: { outDir: 'dist/single', modulePreload: false } }),
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const take = (name: string): string => {
        const file = bundle[name];
        if (file?.type !== 'asset') return this.error(`The build made no ${name}.`);
        delete bundle[name];
        return String(file.source);
      };
      // A browser hashes the text as its parser leaves it.
      const html = take('index.html').replaceAll(/\r\n?/g, '\n');
      const licences = take(LICENCES_FILE).replaceAll(/--(?=!?>)/g, '- -');
      const outside = Object.keys(bundle);
      if (outside.length > 0) this.error(`These are not inside the single file: ${outside.join(', ')}`);
      const page = withPolicy(html, {
        'script-src': hashesOf(html, 'script'),
        'worker-src': 'blob:',
        'style-src': hashesOf(html, 'style'),
        'font-src': 'data:',
        'img-src': 'data:',
      });
      this.emitFile({ type: 'asset', fileName: FILE_NAME, source: `${page}<!--\n${licences}-->\n` });
    },
  },
};

/** Vite leaves an icon outside, whatever the limit for inlining, unless its address asks. */
const inlineIcon: Plugin = {
  name: 'inline-icon',
  transformIndexHtml: { order: 'pre', handler: (html) => html.replace('icon.svg', 'icon.svg?inline') },
};

export function singleFile(): PluginOption {
  return [inlineWorkers, inlineIcon, viteSingleFile(), seal];
}
