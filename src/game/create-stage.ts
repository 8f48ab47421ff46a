import { boardFont } from './art/brush.ts';
import { bootScene } from './board/boot.ts';
import { PhaserStage } from './phaser-stage.ts';
import { RecoveringStage } from './recovering-stage.ts';
import type { Stage, StageOptions } from './stage.ts';

/** Import this module dynamically: it brings Phaser with it. */
export async function createStage(options: StageOptions): Promise<Stage> {
  // A font that fails to load leaves the board in the system's own, which is no reason to stop.
  await document.fonts.load(boardFont(14)).catch(() => []);
  return new RecoveringStage(new PhaserStage(await bootScene(options), options), options);
}
