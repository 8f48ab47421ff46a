import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const JITLESS_ZOD = fileURLToPath(new URL('../../src/ui/jitless-zod.ts', import.meta.url));

/** The page with a content security policy that allows only what is named. Being in the page, it holds on any host. */
export function withPolicy(html: string, allowed: Readonly<Record<string, string>>): string {
  const directives = { 'default-src': "'none'", ...allowed, 'base-uri': "'none'", 'form-action': "'none'" };
  const policy = Object.entries(directives).map((directive) => directive.join(' '));
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />`;
  // After the character set, which must come in the first 1,024 bytes, and before anything that the policy governs.
  return html.replace(/<meta charset[^>]*>/, (charset) => `${charset}\n    ${tag}`);
}

/** No policy of ours allows `eval`. */
export const zodWithoutEval: Plugin = {
  name: 'zod-without-eval',
  config: () => ({ resolve: { alias: [{ find: /^zod$/, replacement: JITLESS_ZOD }] } }),
};
