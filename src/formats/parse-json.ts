import { InputError } from '../rules/input-error.ts';

/** `what` starts the message, as in "The scenario". */
export function parseJson(text: string, what: string): unknown {
  if (text.trim() === '') throw new InputError(`${what} is empty.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    // Editors go to a line, not to a position.
    const cause = (error as SyntaxError).message.replace(/(?: in JSON)? at position (\d+).*/s, (_, position) => {
      const lines = text.slice(0, Number(position)).split('\n');
      return ` at line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
    });
    const hint = text.trimEnd().endsWith('}') ? '' : '. It may be cut short.';
    throw new InputError(`${what} is not valid JSON: ${cause.replace(/\s+/g, ' ')}${hint}`);
  }
}
