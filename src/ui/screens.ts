// The screens that show a board. They load together, after the menu.
export { BattleScreen } from './battle/battle-screen.tsx';
export { ReplayScreen } from './replay/replay-screen.tsx';
