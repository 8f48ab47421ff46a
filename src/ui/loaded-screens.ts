// A battle or a replay loads the screen of its own system alone. The pages, which may show any, have systems.ts.
import type { SystemScreen } from './system-screen.ts';

// Every system's styles come at once, so that the order of the cascade does not depend on what was played first.
import.meta.glob('./{china-bright,crimson-blues,cyborg-commando,machina-obscura,machina-vessels}/**/*.css', {
  eager: true,
});

const LOADERS: Readonly<Record<string, () => Promise<SystemScreen>>> = {
  'crimson-blues': async () => (await import('./crimson-blues/screen.tsx')).crimsonScreen,
  'machina-obscura': async () => (await import('./machina-obscura/screen.tsx')).machinaScreen,
  'machina-vessels': async () => (await import('./machina-vessels/screen.tsx')).vesselScreen,
  'cyborg-commando': async () => (await import('./cyborg-commando/screen.tsx')).cyborgScreen,
  'china-bright': async () => (await import('./china-bright/screen.tsx')).chinaScreen,
};

const loaded = new Map<string, SystemScreen>();

export async function loadScreen(system: string): Promise<void> {
  const load = LOADERS[system];
  if (!load) throw new Error(`There is no screen for ${system}.`);
  loaded.set(system, await load());
}

export function loadedScreen(system: string): SystemScreen {
  const screen = loaded.get(system);
  if (!screen) throw new Error(`The screen for ${system} has not been loaded.`);
  return screen;
}
