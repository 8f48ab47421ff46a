import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT, scratch } from '../project/scratch.ts';
import { expectRefusal, node } from './enfilade.ts';

const copies = scratch();
const servers: ChildProcess[] = [];

interface Served {
  readonly url: string;
  readonly port: number;
  readonly errors: NodeJS.ReadableStream;
}

/** A copy of the package with only the named parts of the build. Gives its program. */
function install(name: string, ...built: string[]): string {
  const folder = join(copies.folder, name);
  for (const part of ['bin', 'package.json', ...built])
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  return join(folder, 'bin/enfilade.js');
}

let program: string;
let first: Served;

async function play(...args: string[]): Promise<Served> {
  // With nothing on the PATH there is no browser to open.
  const server = spawn(process.execPath, [program, 'play', '--json', ...args], { env: { PATH: copies.folder } });
  servers.push(server);
  const [line] = await once(server.stdout, 'data');
  return { ...JSON.parse(String(line)), errors: server.stderr };
}

/** Sends the path as it is; `fetch` would tidy its dots away. */
async function request(path: string): Promise<{ status: number; type: string; body: string }> {
  const [response] = await once(get({ host: '127.0.0.1', port: first.port, path }), 'response');
  return { status: response.statusCode, type: response.headers['content-type'], body: await text(response) };
}

beforeAll(async () => {
  program = install('whole', 'dist/node');
  for (const file of ['index.html', 'assets/a b.js', 'a.css', 'a.woff2', 'a.svg', 'a.webmanifest', 'service-worker.js'])
    copies.write(`whole/dist/web/${file}`, file);
  symlinkSync(
    join(copies.write('whole/dist/web-private/note.txt', 'private'), '..'),
    join(copies.folder, 'whole/dist/web/link'),
    'junction',
  );
  first = await play('--no-open');
});

afterAll(() => servers.forEach((server) => server.kill()));

test.for([
  ['/?seed=1', 'index.html', 'text/html; charset=utf-8'],
  ['/assets/a%20b.js', 'assets/a b.js', 'text/javascript; charset=utf-8'],
  ['/a.css', 'a.css', 'text/css; charset=utf-8'],
  ['/a.woff2', 'a.woff2', 'font/woff2'],
  ['/a.webmanifest', 'a.webmanifest', 'application/manifest+json'],
  ['/a.svg', 'a.svg', 'image/svg+xml'],
] as const)('serves %s', async ([path, body, type]) => {
  expect(await request(path)).toEqual({ status: 200, type, body });
});

test.for([
  ['/', 'no-cache'],
  ['/service-worker.js', 'no-cache'],
  ['/assets/absent.js', 'no-cache'],
  ['/assets/a%20b.js', 'max-age=31536000, immutable'],
] as const)('lets a browser keep %s by the rule %s', async ([path, rule]) => {
  const { headers } = await fetch(new URL(path, first.url), { method: 'HEAD' });
  expect([headers.get('Cache-Control'), headers.get('Server')]).toEqual([rule, 'enfilade']);
});

test.for([
  '/absent',
  '/assets',
  '/../../package.json',
  '/%2e%2e%2fweb-private/note.txt',
  '/link/note.txt',
  '/%',
  '/%00',
])('does not serve %s', async (path) => {
  expect(await request(path)).toMatchObject({ status: 404, body: 'Not found' });
});

test('a busy port that was asked for is refused', async () => {
  const run = await node([program, 'play', '--no-open', '--port', String(first.port)]);
  expectRefusal(run, `Port ${first.port} is already in use`);
});

test('a second game moves on to a free port, and serves without a browser', async () => {
  const second = await play();
  expect(second.port).not.toBe(first.port);
  expect(second.url).toBe(`http://127.0.0.1:${second.port}/`);
  expect(String(await once(second.errors, 'data'))).toContain('No browser could be opened');
  expect((await fetch(second.url)).status).toBe(200);
});

test('a missing build says how to make it', async () => {
  expectRefusal(await node([install('unbuilt'), 'list']), 'npm run build');
  expectRefusal(await node([install('half-built', 'dist/node'), 'play', '--no-open']), 'npm run build');
});
