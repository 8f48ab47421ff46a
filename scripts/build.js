// `npm run build`: the command line, the library and the game; or the one target that is named.
import { build, buildTarget } from './builder.js';

const target = process.argv[2];
process.exitCode = (target ? buildTarget(target) : build()) ? 0 : 1;
