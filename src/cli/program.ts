// What can be typed. Each command's code loads only when it runs, so that the others do not wait for it.
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { AI_LEVELS, DEFAULT_LEVEL } from '../ai/levels.ts';
import { DEFAULT_PORT, PACKAGE_FILE } from './installation.ts';
import { print } from './terminal.ts';
import { wholeNumber } from './whole-number.ts';

function addCommand(program: Command, name: string, description: string, example: string): Command {
  return program
    .command(name)
    .description(description)
    .option('--json', 'print one JSON value')
    .addHelpText('after', `\nExample:\n  enfilade ${name} ${example}`);
}

function addTerrainFlags(command: Command): Command {
  const gather = (flag: string, earlier: string[] = []): string[] => [...earlier, flag];
  return command
    .option('--tile <tiles=terrain>', "a terrain for a Tiled map's tiles, as in 3,7-9=wall; may be repeated", gather)
    .option('--layer <name=terrain>', 'a terrain for those tiles of a layer that name none; may be repeated', gather);
}

export function createProgram(): Command {
  const program = new Command('enfilade')
    .description('A tactics game that plays tabletop combat rules, with exact odds before every roll.')
    .version(JSON.parse(readFileSync(PACKAGE_FILE, 'utf8')).version)
    .addHelpText('after', '\nExample:\n  enfilade simulate --help')
    .helpCommand(false)
    .configureOutput({ outputError: () => {} })
    .exitOverride();

  addCommand(program, 'play', 'serve the game on this computer and open it', '--port 8080 --no-open')
    .option('--port <n>', `the port; 0 for any (default: ${DEFAULT_PORT}, or a free one)`, wholeNumber(0, 65_535))
    .option('--no-open', 'do not open a browser')
    .action(async (options) => print(await (await import('./commands/play.ts')).play(options), options));

  addCommand(program, 'list', 'list the built-in scenarios, lessons and rules', '--json').action(async (options) =>
    print((await import('./commands/list.ts')).list(), options),
  );

  addCommand(program, 'simulate', 'let computer players fight it out', 'checkpoint --ai veteran,recruit --swap')
    .argument('<scenario>', "a built-in scenario's id, or a scenario file")
    .option('--games <n>', 'how many games', wholeNumber(1, 1_000_000), 20)
    .option('--seed <text>', 'the same seed gives the same games', 'enfilade')
    .option('--ai <levels>', `one for each side, or one for all: ${AI_LEVELS.join(', ')}`, DEFAULT_LEVEL)
    .option('--swap', 'rotate the sides from game to game')
    .option('--jobs <n>', 'how many games to play at once (default: one for each core)', wholeNumber(1, 256))
    .option('--csv <file>', 'also write a row for each game')
    .option('--record <folder>', 'also write the record of each game; no file is overwritten')
    .action(async (scenario, options) =>
      print(await (await import('./commands/simulate.ts')).simulate(scenario, options), options),
    );

  addCommand(program, 'replay', "re-run a battle's record, and say whether it verifies", 'records/checkpoint-01.json')
    .argument('<file>', 'a record, a file that holds a link to a replay, or the link itself')
    .action(async (file, options) => print(await (await import('./commands/replay.ts')).replay(file), options));

  addTerrainFlags(
    addCommand(program, 'import', 'read a map from another program', 'keep.tmx --layer Walls=wall --out keep.json'),
  )
    .argument('<file>', 'a Tiled map, a Universal VTT file, a text or CSV grid, or a scenario file')
    .option('--out <file>', 'write it as a scenario, or for Tiled if the name ends in .tmx or .tmj')
    .option('--system <id>', "the scenario's rule system (default: crimson-blues)")
    .option('--theme <id>', "how the map is drawn: crimson, machina, cyborg or china (default: the system's)")
    .option('--name <text>', "the scenario's name (default: the map's title, or the file's name)")
    .action(async (file, options) =>
      print(await (await import('./commands/import.ts')).importMap(file, options), options),
    );

  addTerrainFlags(
    addCommand(program, 'measure', 'distance, move cost, sight and cover between two squares', 'checkpoint 2,7 17,8'),
  )
    .argument('<map>', "any file that import reads, or a built-in scenario's id")
    .argument('<from>', 'a square as X,Y, from 0,0 at the top left')
    .argument('<to>', 'the square looked at and walked to')
    .action(async (map, from, to, options) =>
      print(await (await import('./commands/measure.ts')).measure(map, from, to, options), options),
    );

  const odds = addCommand(program, 'odds', 'the exact odds of a roll', 'crimson-blues attack attribute=11 damage=2d6')
    .argument('<system>', 'a rule system, or "dice"')
    .argument('<roll>', 'one of its rolls, or dice notation')
    .argument('[key=value...]', "the roll's numbers")
    .action(async (system, roll, keys, options) =>
      print((await import('./commands/odds.ts')).odds(system, roll, keys), options),
    );

  return program.hook('preSubcommand', async (_, command) => {
    if (command === odds) odds.addHelpText('after', (await import('./commands/odds.ts')).rollsHelp());
  });
}
