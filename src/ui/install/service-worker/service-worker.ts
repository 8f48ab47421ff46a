// Serves the game from storage. A new version waits until a page asks for it, or until every tab has closed.
import type { Message } from '../messages.ts';
import { type BuiltFile, VersionStore } from './version-store.ts';

/** The build writes its list of files in place of `__WB_MANIFEST`. */
declare const self: ServiceWorkerGlobalScope & { readonly __WB_MANIFEST: readonly BuiltFile[] };

const HOME = self.registration.scope;
const store = new VersionStore(HOME, self.__WB_MANIFEST);

/** If storage fails, the host may still answer. */
const notStored = (): undefined => undefined;

async function servePage(request: Request): Promise<Response> {
  const stored = await store.page().catch(notStored);
  if (!stored) return fetch(request);
  // `enfilade play` is on this machine, so asking it first costs nothing, and a new build shows at the next reload.
  return stored.headers.get('Server') === 'enfilade' ? fetch(request).catch(() => stored) : stored;
}

async function serveFile(request: Request): Promise<Response> {
  return (await store.find(request.url).catch(notStored)) ?? fetch(request);
}

/** Any other tab may be running an older version, and a worker that is on its way is filling a newer one. */
async function dropOtherVersions(): Promise<void> {
  const others = await store.otherVersions();
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (installing || waiting || tabs.filter(({ url }) => url.startsWith(HOME)).length > 1) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** A page of this very version has spoken. */
async function settleIn(): Promise<void> {
  // It came straight from the host, so there is nothing to wait for.
  if (self.registration.waiting) return self.skipWaiting();
  // Another site on the origin may have emptied the caches. Without a connection, that is mended next time.
  await store.fill().catch(notStored);
  await dropOtherVersions();
}

async function hear(message: Message, reply: MessagePort | undefined): Promise<void> {
  if (message.type === 'take-over') return self.skipWaiting();
  const isSame = message.files.every((address) => store.lists(address));
  reply?.postMessage(isSame);
  if (isSame) await settleIn();
}

self.addEventListener('install', (event) => event.waitUntil(store.fill()));
// The first visit's tab too must go on working when the connection drops.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(hear(event.data, event.ports[0])));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/s, '');
  if (request.method !== 'GET') return;
  // Whatever else lies under this folder, such as another copy of the game, is left to the browser.
  if (address === HOME || address === `${HOME}index.html`) event.respondWith(servePage(request));
  else if (address.startsWith(`${HOME}assets/`) || store.lists(address)) event.respondWith(serveFile(request));
});
