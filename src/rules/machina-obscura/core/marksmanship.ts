/** machina/marksmanship: what a score in per cent is worth. */
interface Marksmanship {
  /** The percentage of the rolled damage that is done. */
  readonly share: number;
  readonly criticalChances: number;
  /** Added to the weapon talent when attacking. */
  readonly bonus: number;
}

/** By tens: 0–10, 11–20 and so on, up to 91–119. */
const BONUS = [-2, -2, -1, -1, 0, 0, 1, 1, 2, 2];
const CRITICAL_CHANCES = [0, 0, 0, 0, 0, 1, 1, 1, 2, 2];

/** The printed table gives 70% for 81–90, which we read as a slip; `asPrinted` keeps it. */
export function marksmanshipOf(score: number, asPrinted: boolean): Marksmanship {
  if (score >= 120)
    return { share: 100, criticalChances: score >= 150 ? 3 : 2, bonus: 3 + Math.floor((score - 120) / 20) };
  const row = Math.min(9, Math.max(0, Math.ceil(score / 10) - 1));
  return {
    share: asPrinted && row === 8 ? 70 : 10 * (row + 1),
    criticalChances: CRITICAL_CHANCES[row]!,
    bonus: BONUS[row]!,
  };
}
