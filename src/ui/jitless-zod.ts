// What `zod` means in the built page and its worker (see vite.config.ts). Zod tries `new Function` as the first schema
// is made, which the content security policy reports as a violation, so this must run before any module that has one.
import { z } from 'zod/v4';

z.config({ jitless: true });

export { z };
