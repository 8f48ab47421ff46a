// Each version has a cache of its own. Workbox's precache would delete the old files as soon as a new version took
// over, under any tab that is still in a battle.

/** A file of the build. One whose name holds a hash of its content has no revision. */
export interface BuiltFile {
  readonly url: string;
  readonly revision: string | null;
}

const PAGE = 'index.html';
const DOWNLOADS_AT_ONCE = 4;

async function digest(text: string): Promise<string> {
  const bytes = new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)), 0, 8);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function matchIn(cacheName: string, url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName, ignoreVary: true, ignoreSearch: true });
}

/** One version's files, among the other versions of the copy of the game at `home`. */
export class VersionStore {
  private readonly home: string;
  private readonly files: readonly BuiltFile[];
  /** Caches belong to the whole origin, which other copies may share. An address holds no space. */
  private readonly prefix: string;
  private readonly name: Promise<string>;

  constructor(home: string, files: readonly BuiltFile[]) {
    this.home = home;
    this.files = files;
    this.prefix = `enfilade ${home} `;
    this.name = digest(JSON.stringify(files)).then((version) => this.prefix + version);
  }

  /** Whether that address is a file of this version. */
  lists(address: string): boolean {
    return this.files.some(({ url }) => this.home + url === address);
  }

  async page(): Promise<Response | undefined> {
    return matchIn(await this.name, this.home + PAGE);
  }

  /** From this version, or else from any other that is still stored. */
  async find(address: string): Promise<Response | undefined> {
    for (const name of [await this.name, ...(await this.otherVersions())]) {
      const found = await matchIn(name, address);
      if (found) return found;
    }
    return undefined;
  }

  async otherVersions(): Promise<string[]> {
    const own = await this.name;
    return (await caches.keys()).filter((name) => name.startsWith(this.prefix) && name !== own);
  }

  /** Stores whatever is missing, and rejects if the host does not give all of it. */
  async fill(): Promise<void> {
    const cache = await caches.open(await this.name);
    const stored = new Set((await cache.keys()).map(({ url }) => url));
    const missing = this.files.filter(({ url }) => !stored.has(this.home + url));
    const storeRest = async (): Promise<void> => {
      for (let file = missing.pop(); file; file = missing.pop()) {
        const unchanged = file.revision === null ? await this.find(this.home + file.url) : undefined;
        await cache.put(this.home + file.url, unchanged ?? (await this.download(file)));
      }
    };
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, storeRest));
  }

  private async download({ url, revision }: BuiltFile): Promise<Response> {
    const response = await fetch(this.home + url, { cache: revision === null ? 'default' : 'reload', priority: 'low' });
    // Some hosts answer for a missing file with their front page.
    const isPage = response.headers.get('Content-Type')?.startsWith('text/html') ?? false;
    const isRight = url === PAGE ? this.isOwnPage(await response.clone().text()) : !isPage;
    if (!response.ok || !isRight) throw new Error(`The host does not have this version's ${url}.`);
    // Some redirect index.html to its folder, and a browser refuses a redirected response as a page.
    return response.redirected ? new Response(response.body, response) : response;
  }

  /** Halfway through an upload, a host has one version's page and another's worker. */
  private isOwnPage(html: string): boolean {
    const named = Array.from(html.matchAll(/\.\/(assets\/[\w.-]+)/g), ([, url]) => this.home + url);
    return named.length > 0 && named.every((address) => this.lists(address));
  }
}
