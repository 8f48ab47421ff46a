// What the menu leads to. It loads when a person reaches for a battle.
export { BattleScreen } from './battle/battle-screen.tsx';
export { loadScreen } from './loaded-screens.ts';
export { ReplayScreen } from './replay/replay-screen.tsx';
