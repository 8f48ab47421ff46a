// The page's side of offline play: it registers the service worker, and learns when a newer version is ready.
import { signal } from '@preact/signals';
import type { Message } from './messages.ts';

/** So that the caching does not compete with what the first screen loads. */
const HEAD_START_MS = 1000;

/** The worker that holds a version other than this page's. */
export const update = signal<ServiceWorker | null>(null);

function tell(worker: ServiceWorker, message: Message, ...ports: MessagePort[]): void {
  worker.postMessage(message, ports);
}

/** Those under `home`, since an extension may add its own. */
function loadedFiles(home: string): string[] {
  const scripts = Array.from(document.scripts, ({ src }) => src);
  const styles = Array.from(document.styleSheets, ({ href }) => href ?? '');
  return [...scripts, ...styles].filter((address) => address.startsWith(`${home}assets/`));
}

function holdsAll(worker: ServiceWorker, files: readonly string[]): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  tell(worker, { type: 'compare', files }, port2);
  return new Promise((resolve) => {
    port1.addEventListener('message', ({ data }) => resolve(data === true));
    port1.start();
  });
}

async function compareWithNewest(registration: ServiceWorkerRegistration): Promise<void> {
  const { installing, waiting, active } = registration;
  const newest = waiting ?? active;
  if (installing)
    installing.addEventListener('statechange', () => void compareWithNewest(registration), { once: true });
  else if (newest) update.value = (await holdsAll(newest, loadedFiles(registration.scope))) ? null : newest;
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./service-worker.js', { updateViaCache: 'none' });
  const compare = (): void => void compareWithNewest(registration);
  // Asking fails when there is no connection, and then what is stored is the newest.
  const askHost = (): void => void registration.update().then(compare, compare);
  registration.addEventListener('updatefound', compare);
  navigator.serviceWorker.addEventListener('controllerchange', compare);
  // An installed app may stay open for weeks without loading a page.
  document.addEventListener('visibilitychange', () => document.hidden || askHost());
  askHost();
}

/** Call it once, after the first render. Where there are no service workers, the game plays without. */
export function keepForOffline(): void {
  if (!import.meta.env.PROD || import.meta.env.MODE === 'single' || !('serviceWorker' in navigator)) return;
  const start = (): void =>
    void register().catch((error: unknown) => console.warn('The game is not stored for offline play.', error));
  requestAnimationFrame(() => setTimeout(start, HEAD_START_MS));
}

/** Reloads this tab into the new version. Other tabs go on with their own. */
export function takeUpdate(worker: ServiceWorker): void {
  if (worker.state !== 'installed') return location.reload();
  worker.addEventListener('statechange', () => location.reload(), { once: true });
  tell(worker, { type: 'take-over' });
}
