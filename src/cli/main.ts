import { CommanderError } from 'commander';
import { createProgram } from './program.ts';
import { note } from './terminal.ts';

function causeOf(error: unknown): string {
  if (!(error instanceof CommanderError)) return error instanceof Error ? error.message : String(error);
  return error.message.replace(/^error: /, '').replace('\n(Did you mean', ' (Did you mean');
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') note(`enfilade: The output could not be written: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

const typed = process.argv.slice(2);
const wantsHelp = typed.length === 0 || typed[0] === 'help';

try {
  await createProgram().parseAsync(wantsHelp ? [...typed.slice(1), '--help'] : typed, { from: 'user' });
} catch (error) {
  // Commander also throws once it has shown the help or the version.
  if (!(error instanceof CommanderError && error.exitCode === 0)) {
    note(`enfilade: ${causeOf(error)}`);
    process.exitCode = 1;
  }
}
