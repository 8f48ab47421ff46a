import { bestOf } from '../../ai/best.ts';
import type { Point, Square } from '../../rules/board/square.ts';
import {
  figureById,
  SPEEDS,
  standingEnemies,
  type Vessel,
  type VesselView,
} from '../../rules/machina-vessels/field.ts';
import { distanceAt, playableCards, SPEED_NAMES, turnAt } from '../../rules/machina-vessels/speed.ts';
import { span } from '../../rules/open-field/geometry.ts';
import { enemiesAmong, introduction, nearestFirst, originAmong, rollCall, sightingsOf } from '../access/bearings.ts';
import { anyOdds, likeliestFirst } from '../access/lists.ts';
import { bestChance, describeOutlook } from '../access/places.ts';
import type { Entry, Known, List, News, Offer, Reader } from '../access/reader.ts';
import { listed, sentences, type Words } from '../access/spoken.ts';
import { capitalised, percent, possessive } from '../format.ts';
import {
  askedOfCards,
  chanceIn,
  chosenCards,
  spokenForecast,
  stakesIn,
  usableCards,
} from '../machina-obscura/core/card-reading.ts';
import {
  bearingOf,
  contactsOf,
  describePlace,
  headingOf,
  known,
  obstaclesOf,
  outlookIn,
  rangeAndDirection,
  type Seamark,
  zonesOf,
} from './chart-words.ts';
import { inLengths, pointOf, squareOf, vesselAt } from './charting.ts';
import type { Controls } from './controls.ts';
import { type Plan, planSail, planShots } from './plan.ts';
import { coursesAt, openCourses } from './steering.ts';
import { mishapOf, turnName } from './words.ts';

type Voyage = NonNullable<Plan['voyage']>;

const NEAREST_OBSTACLES = 3;

function helmWords({ helm: { first, second } }: Voyage): string {
  return first === 0 && second === 0 ? 'straight on' : `${turnName(first)}, then ${turnName(second)}`.toLowerCase();
}

/** What the course runs into, or else what it leads to. */
function outcomeOf({ course, arrival }: Voyage): string {
  const [nearest] = nearestFirst(course.end.at, standingEnemies(arrival, arrival.side));
  if (course.offTheField) return sentences(mishapOf(course));
  return sentences(
    mishapOf(course),
    describeOutlook(outlookIn(arrival)),
    nearest && `${nearest.name} then ${bearingOf(course.end, nearest.at)}`,
  );
}

/** The reader of a chart, which has courses in place of squares. */
export class ChartReader implements Reader {
  readonly myTurn: Reader['myTurn'];
  readonly cursor: Reader['cursor'];
  readonly listing: Reader['listing'];
  private readonly controls: Controls;

  constructor(controls: Controls) {
    this.controls = controls;
    this.myTurn = controls.desk.myTurn;
    this.cursor = controls.cursor;
    this.listing = controls.listing;
  }

  asked(): string {
    const { controls, view } = this;
    const vessel = controls.vessel.value;
    if (controls.ruler.inHand.value) return 'The arrows move the ruler’s end, and M puts it down.';
    const ofCards = askedOfCards(controls);
    if (ofCards) return ofCards;
    if (controls.phase.value === 'ringing') {
      // Without a word between them, the key 4 and ¼ ahead are heard as four and a quarter.
      const cards = playableCards(vessel!).map((speed) => `${SPEEDS.indexOf(speed) + 1} for ${SPEED_NAMES[speed]}`);
      return sentences(`Play a Speed Card for ${vessel!.name}, ${headingOf(vessel!)}`, listed(...cards));
    }
    const task = controls.steering.value
      ? `steer with the arrows, at ${SPEED_NAMES[vessel!.speed]}`
      : `${view.turn!.ap} AP`;
    return sentences(`${possessive(vessel!.name)} turn, ${task}`, usableCards(controls));
  }

  offer(): Offer {
    const { controls, view } = this;
    if (controls.ruler.inHand.value) return { about: [], enter: controls.looked.value && 'measure from here' };
    const { title, command, refusal, ready, ap, forecast, voyage } = controls.plan.value!;
    if (voyage)
      return { about: [outcomeOf(voyage)], enter: listed(helmWords(voyage), `ending ${headingOf(voyage.course.end)}`) };
    const chance = chanceIn(forecast);
    const deed = command?.type === 'fire' ? `${title} at ${figureById(view, command.target)!.name}` : title;
    return {
      about: [...chosenCards(controls), ...this.aboutSpeed(), refusal, forecast && spokenForecast(view, forecast)],
      enter: ready ? listed(deed, ap > 0 && `${ap} AP`, chance !== undefined && `${percent(chance)} to land`) : null,
    };
  }

  describe(square: Square): string {
    const { view, origin } = this;
    const [vessel, ends] = [vesselAt(view, square), this.controls.ruler.ends.value];
    const point = vessel?.at ?? pointOf(square);
    return sentences(
      ends && `Ruler: ${rangeAndDirection(pointOf(ends[0]), pointOf(ends[1]))}`,
      vessel && introduction(view, known(view, vessel)),
      describePlace(view, square),
      origin && origin !== vessel && `From ${origin.name}: ${bearingOf(origin, point)}`,
    );
  }

  sightings(): News[] {
    const { view, origin } = this;
    if (!origin) return [];
    const where = (at: Square): string => rangeAndDirection(origin.at, pointOf(at));
    return sightingsOf(enemiesAmong(view, this.figures), known(view, origin), where);
  }

  lists(): List[] {
    const { controls, view, origin } = this;
    if (!origin) return [];
    const voyages = controls.steering.value ? openCourses(view).map(({ helm }) => planSail(view, helm).voyage!) : [];
    const where = (at: Square): string => bearingOf(origin, pointOf(at));
    return [
      {
        title: 'Courses',
        empty: 'No vessel of yours is steering just now.',
        entries: () => this.courses(voyages),
        worthOpening: () => voyages.length > 0,
      },
      {
        title: 'Targets',
        empty: 'No enemy is known.',
        entries: () => likeliestFirst(this.targets(origin)),
        worthOpening: anyOdds,
      },
      { title: 'Marks', empty: 'Nothing is marked on the chart.', entries: () => this.marks(origin, voyages) },
      {
        title: 'Vessels',
        empty: 'No vessel is on the chart.',
        entries: () =>
          rollCall(view, nearestFirst(squareOf(origin.at), this.figures), where, (at) => controls.point(at)),
      },
    ];
  }

  private get view(): VesselView {
    return this.controls.view;
  }

  private get figures(): Known[] {
    return this.view.figures.filter(({ retreated }) => !retreated).map((vessel) => known(this.view, vessel));
  }

  private get origin(): Vessel | undefined {
    return figureById(this.view, originAmong(this.view, this.figures, this.controls.vessel.value?.id)?.id);
  }

  private aboutSpeed(): Words[] {
    const [vessel, speed] = [this.controls.vessel.value, this.controls.speed.value];
    if (!vessel || !speed) return [];
    const steps = turnAt(vessel, speed);
    return [
      listed(
        `Goes ${inLengths(distanceAt(vessel, speed))}`,
        steps > 0 ? `turns up to ${15 * steps}° twice` : 'cannot turn',
      ),
      coursesAt(this.view, vessel, speed).every(mishapOf) && 'Every course at this speed collides or leaves the field',
    ];
  }

  private course(voyage: Voyage): Entry {
    return {
      name: helmWords(voyage),
      where: `ends ${headingOf(voyage.course.end)}`,
      facts: outcomeOf(voyage),
      chance: voyage.course.offTheField ? undefined : bestChance(outlookIn(voyage.arrival).shots),
      choose: () => this.controls.holdHelm(voyage.helm),
    };
  }

  /** The safe ones first: by their best shot, and then by how near they come to an enemy. */
  private courses(voyages: readonly Voyage[]): Entry[] {
    const enemies = standingEnemies(this.view, this.view.side);
    return voyages
      .map((voyage) => ({
        entry: this.course(voyage),
        unsafe: Number(mishapOf(voyage.course) !== null),
        gap: Math.min(Number.MAX_SAFE_INTEGER, ...enemies.map(({ at }) => span(voyage.course.end.at, at))),
      }))
      .toSorted((a, b) => a.unsafe - b.unsafe || (b.entry.chance ?? 0) - (a.entry.chance ?? 0) || a.gap - b.gap)
      .map(({ entry }) => entry);
  }

  private targets(origin: Vessel): Entry[] {
    const { controls, view } = this;
    const mayFire = controls.phase.value === 'acting' && !controls.steering.value;
    return nearestFirst(origin.at, standingEnemies(view, view.side)).map((enemy): Entry => {
      const [shot] = mayFire ? planShots(view, enemy) : [];
      const { look, state, at } = known(view, enemy);
      return {
        name: enemy.name,
        look,
        where: bearingOf(origin, enemy.at),
        facts: sentences(
          shot && (shot.refusal ?? `${shot.title}, ${shot.ap} AP`),
          shot?.forecast && stakesIn(view, shot.forecast),
          state,
        ),
        chance: chanceIn(shot?.forecast ?? null),
        choose: () => controls.point(at),
      };
    });
  }

  /** While steering, a zone or a lost contact leads to the safe course that ends nearest to it. */
  private marks(origin: Vessel, voyages: readonly Voyage[]): Entry[] {
    const { controls, view } = this;
    const safe = voyages.filter(({ course }) => !mishapOf(course));
    const towards = (at: Point): Voyage | undefined => bestOf(safe, ({ course }) => -span(course.end.at, at));
    const entry = ({ name, at }: Seamark, voyage?: Voyage): Entry => ({
      name: voyage ? `Towards ${name}` : capitalised(name),
      where: bearingOf(origin, at),
      facts: voyage ? sentences(helmWords(voyage), outcomeOf(voyage)) : '',
      choose: () => (voyage ? controls.holdHelm(voyage.helm) : controls.point(squareOf(at))),
    });
    return [
      ...[...zonesOf(view), ...contactsOf(view)].map((mark) => entry(mark, towards(mark.at))),
      ...nearestFirst(origin.at, obstaclesOf(view, origin.at))
        .slice(0, NEAREST_OBSTACLES)
        .map((mark) => entry(mark)),
    ];
  }
}
