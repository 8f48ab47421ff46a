// `npm start`: installs and builds whatever is missing or stale, then runs `enfilade play` with the same arguments.
import { ensureBuild } from './builder.js';

if (ensureBuild()) {
  // In this process, so that whatever stops `npm start` stops the server too.
  process.argv.splice(2, 0, 'play');
  await import('../bin/enfilade.js');
} else {
  process.exitCode = 1;
}
