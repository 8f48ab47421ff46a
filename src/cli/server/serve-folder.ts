import { readFile, realpath } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';

const PLAIN_TEXT = 'text/plain; charset=utf-8';

const MIME_TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.ico': 'image/x-icon',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.md': PLAIN_TEXT,
  '.mjs': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': PLAIN_TEXT,
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
  '.webp': 'image/webp',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

interface Page {
  readonly type: string;
  readonly body: Buffer | string;
  readonly isHashed?: boolean;
}

/** Null for whatever is not a file inside the folder, once dots, escapes and links have been followed. */
async function find(folder: string, url: string): Promise<Page | null> {
  try {
    const path = decodeURIComponent(url.split('?')[0]!);
    const root = await realpath(folder);
    const file = await realpath(join(root, path.endsWith('/') ? `${path}index.html` : path));
    if (!file.startsWith(root + sep)) return null;
    return {
      type: MIME_TYPES[extname(file).toLowerCase()] ?? 'application/octet-stream',
      body: await readFile(file),
      isHashed: file.startsWith(join(root, 'assets') + sep),
    };
  } catch {
    return null;
  }
}

function send(response: ServerResponse, status: number, { type, body, isHashed }: Page): void {
  response.writeHead(status, {
    Allow: 'GET, HEAD',
    // A new build must show at the next reload, and it gives new names to whatever has changed in assets/.
    'Cache-Control': isHashed ? 'max-age=31536000, immutable' : 'no-cache',
    'Content-Length': Buffer.byteLength(body),
    'Content-Type': type,
    // By this the service worker knows to ask for the page before it shows the stored one.
    Server: 'enfilade',
    'X-Content-Type-Options': 'nosniff',
  });
  response.end(body);
}

async function answer(folder: string, { method, url = '/' }: IncomingMessage, response: ServerResponse): Promise<void> {
  if (method !== 'GET' && method !== 'HEAD') return send(response, 405, { type: PLAIN_TEXT, body: 'Not allowed' });
  const page = await find(folder, url);
  send(response, page ? 200 : 404, page ?? { type: PLAIN_TEXT, body: 'Not found' });
}

export function serveFolder(folder: string): RequestListener {
  return (request, response) => void answer(folder, request, response);
}
