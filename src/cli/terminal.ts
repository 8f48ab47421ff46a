// All that the command line writes goes through here, so that no file or argument can steer the terminal.

/** What a command found, for programs and for people. */
export interface Report {
  readonly json: unknown;
  readonly lines: readonly string[];
}

/** Spells out control characters, and those that reorder text, as JSON would. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function print(report: Report, options: { readonly json?: boolean }): void {
  const lines = options.json ? [JSON.stringify(report.json)] : report.lines;
  process.stdout.write(`${lines.map(printable).join('\n')}\n`);
}

/** One line on stderr. */
export function note(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

const LOG_EVERY_MS = 2000;

/** Gives a function to call as work gets done. A terminal shows one line that counts up; a log gets a line now and then. */
export function progress(total: number, unit: string): (done: number) => void {
  let loggedAt = Date.now();
  return (done) => {
    const line = `${done} of ${total} ${unit}`;
    if (process.stderr.isTTY) {
      // The cursor goes back to the start, so that whatever comes next overwrites the count.
      process.stderr.write(`\u001b[K${done < total ? line : ''}\r`);
    } else if (done === total || Date.now() - loggedAt >= LOG_EVERY_MS) {
      loggedAt = Date.now();
      note(line);
    }
  };
}
