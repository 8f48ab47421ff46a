/** Never the game's own seed, which rolls the dice: an opponent's choices must not echo them. */
export function decisionSeed(gameSeed: string, commandNumber: number): string {
  return `${gameSeed}/decision/${commandNumber}`;
}

export function hintSeed(commandNumber: number): string {
  return `hint/${commandNumber}`;
}
