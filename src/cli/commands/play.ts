import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { DEFAULT_PORT, WEB_FOLDER } from '../installation.ts';
import { openBrowser } from '../server/open-browser.ts';
import { serveFolder } from '../server/serve-folder.ts';
import type { Report } from '../terminal.ts';

export interface PlayOptions {
  readonly port?: number;
  readonly open: boolean;
}

const HOST = '127.0.0.1';
const ANY_FREE_PORT = 0;
const USUAL_PORTS = [...Array.from({ length: 10 }, (_, step) => DEFAULT_PORT + step), ANY_FREE_PORT];

async function listenOnFirstFree(server: Server, ports: readonly number[]): Promise<number> {
  let cause = '';
  for (const port of ports) {
    try {
      await once(server.listen(port, HOST), 'listening');
      return (server.address() as AddressInfo).port;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      cause = `Port ${port} ${code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${code})`}.`;
    }
  }
  throw new Error(`${cause} Give another with --port, or leave --port out.`);
}

export async function play({ port, open }: PlayOptions): Promise<Report> {
  if (!existsSync(join(WEB_FOLDER, 'index.html'))) throw new Error('The game is not built yet. Run `npm run build`.');
  const server = createServer(serveFolder(WEB_FOLDER));
  const taken = await listenOnFirstFree(server, port === undefined ? USUAL_PORTS : [port]);
  const url = `http://${HOST}:${taken}/`;
  if (open) openBrowser(url);
  return { json: { url, port: taken }, lines: [`Enfilade is at ${url}`, 'Press Ctrl+C to stop.'] };
}
