// What the menu leads to. It all loads together, after the menu has painted.
export { BalanceDialog } from './balance/balance-dialog.tsx';
export { BattleScreen } from './battle/battle-screen.tsx';
export { OptionsDialog } from './menu/options-dialog.tsx';
export { ReplayScreen } from './replay/replay-screen.tsx';
