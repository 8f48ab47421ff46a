import { fileURLToPath } from 'node:url';

// Relative to this module as built, in dist/node/src/cli.
export const PACKAGE_FILE = fileURLToPath(new URL('../../../../package.json', import.meta.url));
export const WEB_FOLDER = fileURLToPath(new URL('../../../web', import.meta.url));

/** Fixed, because a browser keeps a player's settings by address. */
export const DEFAULT_PORT = 4747;
