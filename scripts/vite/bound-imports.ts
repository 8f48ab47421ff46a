import type { Plugin } from 'vite';

const SOURCE = /\/(src|bench)\/.*\.tsx?$/;
const NAMED_IMPORT = /^import \{([^}]*)\} from (["']\.[^"']*["']);/gm;

/**
 * Vitest turns each use of an import into a call of a getter, which makes the rules' inner loops much slower than in a
 * build. This reads each import once. That means the same while no module is in a cycle or exports a `let`.
 */
export const boundImports: Plugin = {
  name: 'bound-imports',
  enforce: 'post',
  apply: (_, { mode }) => mode === 'test',
  transform(code, id) {
    if (!SOURCE.test(id) || id.includes('/node_modules/')) return null;
    const bound = code.replace(
      NAMED_IMPORT,
      (_, names: string, from: string, at: number) =>
        `import * as module${at} from ${from}; const {${names.replaceAll(' as ', ': ')}} = module${at};`,
    );
    // Every line stays where it was, so the source map still holds.
    return { code: bound, map: null };
  },
};

/** Most tests are over before V8's usual inlining has paid for itself. */
export const LESS_INLINING = '--max-inlined-bytecode-size-cumulative=200';
