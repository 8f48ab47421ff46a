import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { VersionStore } from '../../src/ui/install/service-worker/version-store.ts';

const HOME = 'https://host.example/game/';

let host: Record<string, () => Response>;
let asked: string[];

function version(script: string) {
  const hashed = ['assets/shared.js', `assets/${script}`].map((url) => ({ url, revision: null }));
  return new VersionStore(HOME, [...hashed, { url: 'index.html', revision: script }]);
}

const pageOf = (script: string) => () =>
  new Response(`<script src="./assets/${script}"></script>`, { headers: { 'Content-Type': 'text/html' } });

function publish(script: string) {
  const code = () => new Response('code');
  host = { 'index.html': pageOf(script), 'assets/shared.js': code, [`assets/${script}`]: code };
}

beforeEach(() => {
  const stored = new Map<string, Map<string, Response>>();
  asked = [];
  vi.stubGlobal('fetch', async (url: string) => {
    asked.push(url.slice(HOME.length));
    return host[asked.at(-1)!]?.() ?? new Response('', { status: 404 });
  });
  vi.stubGlobal('caches', {
    keys: async () => [...stored.keys()],
    match: async (url: string, { cacheName }: { cacheName: string }) => stored.get(cacheName)?.get(url),
    async open(name: string) {
      const cache = stored.get(name) ?? new Map<string, Response>();
      stored.set(name, cache);
      return { keys: async () => [...cache.keys()].map((url) => ({ url })), put: cache.set.bind(cache) };
    },
  });
});

afterEach(() => vi.unstubAllGlobals());

test('an update downloads only what has changed, and still finds the files of the old version', async () => {
  publish('old.js');
  await version('old.js').fill();
  publish('new.js');
  asked = [];
  await version('new.js').fill();
  expect(asked.toSorted()).toEqual(['assets/new.js', 'index.html']);
  expect(await version('new.js').find(`${HOME}assets/old.js`)).toBeDefined();
  expect(await (await version('old.js').page())!.text()).toContain('old.js');
});

test.for([
  ['lacks a file', 'assets/new.js', () => new Response('', { status: 404 })],
  ['gives its front page for a file', 'assets/new.js', pageOf('new.js')],
  ['still has the old page', 'index.html', pageOf('old.js')],
  ['gives a page to log in', 'index.html', () => new Response('<form></form>')],
] as const)('a version is refused while the host %s, and stored once that is mended', async ([, path, answer]) => {
  publish('new.js');
  host[path] = answer;
  await expect(version('new.js').fill()).rejects.toThrow(path);
  expect(await version('new.js').find(HOME + path)).toBeUndefined();
  publish('new.js');
  await version('new.js').fill();
  expect(await version('new.js').find(HOME + path)).toBeDefined();
});

test('a page that came by a redirect is stored as one that did not', async () => {
  publish('new.js');
  host['index.html'] = () => Object.defineProperty(pageOf('new.js')(), 'redirected', { value: true });
  await version('new.js').fill();
  const page = (await version('new.js').page())!;
  expect([page.redirected, page.headers.get('Content-Type')]).toEqual([false, 'text/html']);
});
