/** Null if it is not base64. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> | null {
  let letters: string;
  try {
    letters = atob(text);
  } catch {
    return null;
  }
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

const ARGUMENTS_AT_ONCE = 8192;

export function toBase64(bytes: Uint8Array): string {
  let letters = '';
  for (let at = 0; at < bytes.length; at += ARGUMENTS_AT_ONCE)
    letters += String.fromCharCode(...bytes.subarray(at, at + ARGUMENTS_AT_ONCE));
  return btoa(letters);
}
