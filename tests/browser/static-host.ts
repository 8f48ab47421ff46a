// A plain static host, which knows nothing of the game, and whose files a test can replace.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, relative } from 'node:path';
import { ROOT } from '../../scripts/run.js';

export type Site = ReadonlyMap<string, Buffer | string>;

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

export function builtGame(): Site {
  const folder = join(ROOT, 'dist/web');
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return new Map(paths.map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path)]));
}

/** The same game as a later build would give it, with a new name for every script and style sheet. */
export function nextVersion(site: Site): Site {
  const names = new Set([...site.keys()].map((path) => path.split('assets/')[1]));
  const rename = (text: string) =>
    text.replaceAll(/(?<=["'`/])[\w.-]+\.(js|css)\b/g, (name) => (names.has(name) ? `next-${name}` : name));
  return new Map(
    [...site].map(([path, body]) => [rename(path), /\.(js|html)$/.test(path) ? rename(String(body)) : body]),
  );
}

export class StaticHost {
  /** By the folder that each is in, such as `/games/enfilade/`. */
  readonly sites = new Map<string, Site>();

  private readonly server = createServer((request, response) => {
    const path = new URL(request.url!, 'http://host').pathname.replace(/\/$/, '/index.html');
    const [body] = [...this.sites].flatMap(
      ([at, site]) => (path.startsWith(at) && site.get(path.slice(at.length))) || [],
    );
    // With nothing in the browser's own cache, whatever works offline is the service worker's doing.
    const headers = { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream', 'Cache-Control': 'no-store' };
    response.writeHead(body ? 200 : 404, headers).end(body);
  });

  /** Gives its origin. */
  async open() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  shutDown() {
    this.server.close().closeAllConnections();
  }
}
