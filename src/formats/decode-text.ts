import { InputError } from '../rules/input-error.ts';

// Windows-1252 from 0x80 to 0x9f. Some releases of Node decode these as Latin-1's control characters.
const WINDOWS_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Every format starts with an ASCII character, so UTF-16 without a byte order mark shows by its zero byte.
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (extra) => WINDOWS_EXTRAS[extra.charCodeAt(0) - 0x80]!);
  }
}

/** The text of a file saved as UTF-8, UTF-16 or Windows-1252, without byte order marks and with \n for line ends. */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes);
  if (text.includes('\0')) throw new InputError('This is not text in UTF-8 or UTF-16.');
  // Without the look behind, a long run of \r would take quadratic time.
  return text.replace(/^\ufeff+/, '').replace(/(?<!\r)\r+\n|\r/g, '\n');
}
