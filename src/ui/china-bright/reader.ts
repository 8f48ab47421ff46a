import type { Square } from '../../rules/board/square.ts';
import { awarenessOf } from '../../rules/china-bright/awareness.ts';
import { woundsOf } from '../../rules/china-bright/body.ts';
import {
  type Action,
  alliesOf,
  boardFor,
  type Character,
  type ChinaView,
  enemiesOf,
  isIn,
  isStanding,
  NOTHING,
} from '../../rules/china-bright/field.ts';
import { type ActionOdds, declarationForecast } from '../../rules/china-bright/forecast.ts';
import { landName } from '../../rules/china-bright/land.ts';
import { hazardAt, placeDeclared, placesInReach, reachRefusal, wayTo } from '../../rules/china-bright/reach.ts';
import { bestWound, woundChoices } from '../../rules/china-bright/wounding.ts';
import { figureById, withFigure } from '../../rules/match/figures.ts';
import { stepsAway } from '../access/bearings.ts';
import { GridReader } from '../access/grid-reader.ts';
import { describeOutlook, type Outlook, type Risk } from '../access/places.ts';
import type { Known, Offer, Reader } from '../access/reader.ts';
import { listed, sentences, type Words } from '../access/spoken.ts';
import { counted, percent } from '../format.ts';
import type { Controls } from './controls.ts';
import { landmarks } from './overlays.ts';
import { costOf, settlingOdds } from './planning/advice.ts';
import { aimedAt, type Drafted, drafted, goingTo, PLAIN_TOOL } from './planning/drafting.ts';
import { lookOf, signsOf } from './tokens.ts';
import { actionName, armourRating, injuryName } from './words.ts';

const OTHER_CHOICES = 'Tab leads to the other choices';

function spokenAction(view: ChinaView, actor: Character, action: Action): string {
  const whom = [action.target, action.do === 'attack' && action.alternative].flatMap((id) =>
    id ? (figureById(view, id)?.name ?? []) : [],
  );
  return `${actionName(actor, action)} on ${whom.join(' or ')}`;
}

function spokenDeclaration(view: ChinaView, character: Character): string {
  const { to, sprint, guard, actions } = character.declaration!;
  const move = to && !character.moved && `${sprint ? 'sprint' : 'move'} ${stepsAway(character.at, to)}`;
  return listed(move, guard && 'guard', ...actions.map((action) => spokenAction(view, character, action)));
}

function known(view: ChinaView, character: Character): Known {
  const { id, name, side, at, status, declaration, armour } = character;
  const [wounds, declared] = [
    woundsOf(character),
    view.step === 'declare' && declaration && spokenDeclaration(view, character),
  ];
  const state = isIn(character)
    ? listed(
        wounds.length > 0 ? `wounds ${wounds.map(landName).join(' and ')}` : 'unhurt',
        `armour ${armourRating(armour)}`,
        ...signsOf(view, character).map((sign) => sign.name),
        declared && `declares ${declared}`,
      )
    : status;
  return { id, name, side, at, look: lookOf(view, character), standing: isIn(character), state };
}

function spokenOdds({ works, fells }: ActionOdds): string {
  return listed(`${percent(works)} to get through`, fells > 0 && `${percent(fells)} to fell`);
}

function threatFrom(view: ChinaView, enemy: Character, { id, at }: Character): Risk[] {
  const to = placeDeclared(enemy);
  return enemy.arms
    .filter(({ uses, weapon }) => uses !== 0 && !reachRefusal(view, to, weapon.range, at))
    .map(({ weapon }): Risk => {
      const attack: Action = { do: 'attack', weapon: weapon.id, target: id, call: null, alternative: null };
      const forecast = declarationForecast(view, { ...enemy, declaration: { ...NOTHING, to, actions: [attack] } })!;
      return { name: enemy.name, how: weapon.name, chance: forecast.actions[0]!.works };
    })
    .toSorted((a, b) => b.chance - a.chance)
    .slice(0, 1);
}

/** One plain attack each way. An enemy is reckoned to be where it has declared that it will be. */
function outlookFrom(view: ChinaView, actor: Character, { x, y }: Square): Outlook {
  const [moving, there] = [goingTo(view, NOTHING, { x, y }), { ...actor, at: { x, y }, declaration: NOTHING }];
  const then = withFigure(view, there);
  const enemies = enemiesOf(view, view.side);
  const shotAt = (enemy: Character): Risk[] => {
    const odds = drafted(view, aimedAt(view, moving, PLAIN_TOOL, enemy)).forecast?.actions[0];
    return odds ? [{ name: enemy.name, how: actionName(actor, odds.action), chance: odds.works }] : [];
  };
  let threats: Risk[] | undefined;
  return {
    shots: moving.sprint ? [] : enemies.flatMap(shotAt),
    // Most squares are passed over for having no shot, so this waits to be asked for.
    get threats() {
      return (threats ??= enemies.flatMap((enemy) => threatFrom(then, enemy, there)));
    },
  };
}

function hazardOnTheWay(view: ChinaView, actor: Character, to: Square, sprint: boolean): Words {
  const [hazard] = wayTo(view, actor, to, sprint).flatMap((square) => hazardAt(view, square) ?? []);
  return hazard && (hazard === 'fire' ? 'through fire' : 'over a live rail');
}

function asked(controls: Controls): string {
  const { view } = controls;
  const actor = controls.actor.value!;
  switch (controls.asked.value) {
    case 'declare': {
      const weapons = actor.arms.map(({ weapon }, i) => `${i + 1} ${weapon.name}`);
      return sentences(`${actor.name} declares`, listed(...weapons, 'G Guard'));
    }
    case 'wound': {
      const hit = view.hits[0]!;
      const best = bestWound(actor, hit)!.height;
      const boxes = woundChoices(actor, hit).map((wound) =>
        listed(
          `Box ${wound.height}: Width ${wound.width}`,
          costOf(actor, wound).words,
          wound.height === best && 'the best',
        ),
      );
      return sentences(`${actor.name} takes ${landName(hit.land)}`, 'A number chooses its box', ...boxes);
    }
    case 'settle':
      return sentences(`Settle ${actor.name}’s special dice`, OTHER_CHOICES);
    case 'trauma':
      return sentences('Take a Drama Trauma?', 'E keeps the wounds', OTHER_CHOICES);
    case 'recover':
      return sentences(`${actor.name} is still hurt, and has time to heal`, OTHER_CHOICES);
    default:
      return sentences('Flex Awareness', OTHER_CHOICES);
  }
}

function spokenDraft(view: ChinaView, { actor, forecast }: Drafted): string {
  return listed(spokenDeclaration(view, actor) || 'nothing', ...(forecast?.actions.map(spokenOdds) ?? []));
}

function declaringOffer({ view, declarer, pinned, pointed }: Controls): Offer {
  const [at, preview] = [pinned.value, declarer.preview.value!];
  const { mode, adds, box, part } = declarer.tool;
  const tool = [
    mode !== 'attack' && (mode === 'called-shot' ? `Called Shot at ${part}, box ${box}` : mode.replace('-', ' ')),
    adds && `Choose the target of the next ${adds}`,
  ];
  if (!at || declarer.isSettledOn(at))
    return { about: tool, enter: `declare ${spokenDraft(view, declarer.firm.value!)}` };
  const { actor, refusal } = preview;
  const { to, sprint } = actor.declaration;
  const goes = !pointed.value && to !== null && to.x === at.x && to.y === at.y;
  return {
    about: [
      ...tool,
      refusal,
      goes && hazardOnTheWay(view, actor, at, sprint),
      goes && describeOutlook(outlookFrom(view, actor, at)),
    ],
    enter: goes || !refusal ? `plan ${spokenDraft(view, preview)}` : null,
  };
}

function offerOf(controls: Controls): Offer {
  const { view } = controls;
  const actor = controls.actor.value!;
  switch (controls.asked.value) {
    case 'declare':
      return declaringOffer(controls);
    case 'wound':
      return { about: [], enter: `take box ${controls.box}` };
    case 'settle': {
      const { masters, again } = controls.settling;
      const odds = settlingOdds(view, actor, controls.settling).map(
        (chance, i) =>
          `${spokenAction(view, actor, actor.declaration!.actions[i]!)}: ${percent(chance)} to get through`,
      );
      const rolled = again.map((place) => actor.dice[place]!.face).join(' and ');
      return {
        about: [masters.length > 0 && `Master Dice on ${masters.join(' and ')}`, ...odds],
        enter: again.length > 0 ? `roll ${rolled} again` : 'keep these dice',
      };
    }
    case 'trauma': {
      const trauma = controls.trauma.value;
      if (!trauma) return { about: [], enter: 'keep the wounds' };
      const price = trauma.part === 'armour' ? 'the armour takes it' : injuryName(trauma.part, trauma.box);
      return { about: [], enter: `empty box ${trauma.box} of ${actor.name}: ${price}` };
    }
    case 'recover':
      return { about: [], enter: controls.recovery.type === 'rest' ? 'rest' : 'roll to heal' };
    default: {
      const flexed = controls.flexed.value;
      const allies = alliesOf(flexed, flexed.side).map((ally) => {
        const { width, height } = awarenessOf(flexed, ally);
        return `${ally.name}: ${counted(width, 'action')} at speed ${height}`;
      });
      return { about: allies, enter: 'start the round' };
    }
  }
}

export function readerOf(controls: Controls): Reader {
  const { declarer } = controls;
  const actor = (): Character => controls.actor.value!;
  const sprints = (square: Square): boolean => goingTo(controls.view, NOTHING, square).sprint;
  return new GridReader(controls, {
    board: () => boardFor(controls.view),
    landmarks: () => landmarks(controls.view),
    figures() {
      const { view } = controls;
      return view.figures.filter(({ status }) => status !== 'gone').map((character) => known(view, character));
    },
    asked: () => asked(controls),
    offer: () => offerOf(controls),
    aimAt({ id, at }) {
      const draft = declarer.previewAt(at);
      const odds = draft?.forecast?.actions.findLast(({ action }) => action.target === id);
      if (!odds || draft?.refusal) return { words: draft?.refusal };
      return { chance: odds.works, words: listed(actionName(actor(), odds.action), spokenOdds(odds)) };
    },
    reach: () => (declarer.firm.value ? placesInReach(controls.view, actor(), isStanding(actor())).slice(1) : []),
    priceOf: (square) =>
      listed(
        sprints(square) ? 'sprint, no actions' : 'move',
        hazardOnTheWay(controls.view, actor(), square, sprints(square)),
      ),
    outlookFrom: (square) => outlookFrom(controls.view, actor(), square),
  });
}
