import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { ChinaCommand, CommandOf } from '../../../rules/china-bright/commands.ts';
import { actorOf, type ChinaView, momentOf } from '../../../rules/china-bright/field.ts';
import { landName } from '../../../rules/china-bright/land.ts';
import { withMastersSet } from '../../../rules/china-bright/rolling.ts';
import type { ChinaShapes } from '../../../rules/china-bright/system.ts';
import { bestWound, woundChoices } from '../../../rules/china-bright/wounding.ts';
import { figureById } from '../../../rules/match/figures.ts';
import { shoveOverlays } from '../../china-bright/overlays.ts';
import { PoolOdds } from '../../china-bright/panels/forecast.tsx';
import { FacePicker, Tray } from '../../china-bright/parts/tray.tsx';
import { costOf, settlingOdds } from '../../china-bright/planning/advice.ts';
import { capitalised, percent } from '../../format.ts';
import { reachRing } from '../../hud/overlays.ts';
import type { Choosing, Lens } from '../lens.ts';
import { Choices } from '../parts/choices.tsx';

type Props = Choosing<ChinaShapes>;

function SpecialDice({ view, options, onPick }: Props): JSX.Element {
  const actor = actorOf(view)!;
  const settling = useSignal(options[0] as CommandOf<'settle'>);
  const { masters, again } = settling.value;
  const mostAgain = Math.max(...options.map((option) => (option as CommandOf<'settle'>).again.length));
  const rising = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b);
  const toggle = (place: number): void => {
    const picked = again.includes(place)
      ? again.filter((other) => other !== place)
      : [...again, place].slice(-mostAgain);
    settling.value = { ...settling.value, again: rising(picked) };
  };
  const settled = { ...settling.value, masters: rising(masters) };
  const note = `${percent(settlingOdds(view, actor, settled)[0]!)} to get through`;
  const tasks = [masters.length > 0 && 'sets Master Dice', mostAgain > 0 && `may pick ${mostAgain} to roll again`];
  return (
    <Choices
      question={`${actor.name} ${tasks.filter(Boolean).join(', and ')}.`}
      offers={[{ label: 'Settle the dice', note, usual: true, onPick: () => onPick(settled) }]}
    >
      <Tray
        dice={withMastersSet(actor.dice, masters)}
        again={again}
        clickable={({ kind }) => kind === 'plain' && mostAgain > 0}
        onClick={toggle}
      />
      <div class="masters">
        {masters.map((face, i) => (
          <FacePicker
            key={i}
            label={`Master Die ${i + 1}`}
            face={face}
            onPick={(picked) => (settling.value = { ...settling.value, masters: masters.with(i, picked) })}
          />
        ))}
      </div>
    </Choices>
  );
}

function Wounds({ view, onPick }: Props): JSX.Element {
  const [victim, hit] = [actorOf(view)!, view.hits[0]!];
  const offers = woundChoices(victim, hit).map((wound) => ({
    label: `${wound.width} in box ${wound.height}`,
    note: costOf(victim, wound).words,
    usual: wound.height === bestWound(victim, hit)!.height,
    onPick: () => onPick({ type: 'take-wound', box: wound.height }),
  }));
  return <Choices question={`${victim.name} takes ${landName(hit.land)}. Flex it into which box?`} offers={offers} />;
}

function traumaWords(view: ChinaView, command: ChinaCommand, several: boolean): string {
  if (command.type !== 'trauma') return 'Keep the wound';
  return (
    capitalised(command.part) + (several ? `, ${figureById(view, command.figure)!.name}’s box ${command.box}` : '')
  );
}

function Traumas({ view, options, onPick }: Props): JSX.Element {
  const wounds = new Set(options.flatMap((option) => (option.type === 'trauma' ? option.box : [])));
  const offers = options.map((command, i) => ({
    label: traumaWords(view, command, wounds.size > 1),
    usual: i === 0,
    onPick: () => onPick(command),
  }));
  return <Choices question="Turn the wound into a Drama Trauma?" offers={offers} />;
}

export const chinaLens: Lens<ChinaShapes> = {
  reach: (_, { at: from, arms }, id, at) =>
    arms.flatMap(({ weapon }) => (weapon.id === id ? reachRing(from, weapon.name, weapon.range, at) : [])),
  area({ view, forecast }) {
    const { action } = forecast.actions[0]!;
    return action.do === 'shove' ? shoveOverlays(view, actorOf(view)!.at, figureById(view, action.target)!.at) : [];
  },
  Forecast: ({ view, forecast }) => <PoolOdds view={view} forecast={forecast} />,
  Chooser(props) {
    const moment = momentOf(props.view);
    return moment === 'settle' ? (
      <SpecialDice {...props} />
    ) : moment === 'wound' ? (
      <Wounds {...props} />
    ) : (
      <Traumas {...props} />
    );
  },
};
