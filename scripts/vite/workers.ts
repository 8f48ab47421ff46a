// The sources start a worker the standard way, `new Worker(new URL(…, import.meta.url), …)`. Each build rewrites that.
import { posix } from 'node:path';
import type { Plugin } from 'vite';

const STARTS_A_WORKER = { id: { exclude: /node_modules/ }, code: 'new Worker(' };
const WORKER_START = /new Worker\(\s*new URL\(\s*'([^']+)',\s*import\.meta\.url\s*\),\s*\{[^}]*\},?\s*\)/g;

/** Vite would bundle each worker apart, and a player would fetch the rules again for each. */
export const workersSharingChunks: Plugin = {
  name: 'workers-sharing-chunks',
  enforce: 'pre',
  transform: {
    filter: STARTS_A_WORKER,
    handler(code, importer) {
      return code.replace(WORKER_START, (_, path: string) => {
        const chunk = this.emitFile({ type: 'chunk', id: posix.join(posix.dirname(importer), path) });
        return `new Worker(import.meta.ROLLUP_FILE_URL_${chunk}, { type: 'module' })`;
      });
    },
  },
};

export const inlineWorkers: Plugin = {
  name: 'inline-workers',
  enforce: 'pre',
  // A page on disk may start a classic worker from a blob, but not a module.
  config: () => ({ worker: { format: 'iife' } }),
  transform: {
    filter: STARTS_A_WORKER,
    handler(code) {
      const imports: string[] = [];
      const starting = code.replace(WORKER_START, (_, path: string) => {
        const name = `InlineWorker${imports.length}`;
        imports.push(`import ${name} from '${path}?worker&inline';`);
        return `new ${name}()`;
      });
      return [starting, ...imports].join('\n');
    },
  },
};
