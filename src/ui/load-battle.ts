import type * as Screens from './screens.ts';

/** All that a battle or a replay of the system needs before it can be shown. */
export async function loadBattleCode(system: string): Promise<typeof Screens> {
  // The board is the largest part, and is needed last. If it fails here it fails again, and is told of, then.
  import('../game/create-stage.ts').catch(() => {});
  const screens = await import('./screens.ts');
  await screens.loadScreen(system);
  return screens;
}
