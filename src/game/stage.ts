// What the board can show, in words that belong to no rule system. Types only, so importing this never loads Phaser.
import type { GridMap, MapChanges } from '../rules/board/grid-map.ts';
import type { Chart } from '../rules/open-field/chart.ts';
import type { Area, Point, Square } from '../rules/board/square.ts';

export type ThemeId = 'crimson' | 'machina' | 'cyborg' | 'china';

/** Cyan is movement, yellow attack, red blocked or dangerous, white measurement, green help. */
export type Tone = 'move' | 'aim' | 'bad' | 'chalk' | 'good';

/** Which drawing to use. An unknown body or weapon falls back to a plain one. */
export interface FigureLook {
  readonly body: string;
  readonly weapon: string | null;
  /** The side's place in the scenario, 0 to 3. It picks the colour and the shape of the base. */
  readonly seat: number;
  /** Varies face and skin, so that two riflemen can be told apart. */
  readonly name: string;
}

export type Badge =
  | 'cover'
  | 'fixed'
  | 'suppressed'
  | 'overwatch'
  | 'burning'
  | 'bleeding'
  | 'jammed'
  | 'empty'
  | 'hidden'
  | 'unaware'
  | 'dying'
  | 'stable'
  | 'objective'
  /** A card waits for its next attack. */
  | 'primed'
  /** Its Luck has been tested. */
  | 'luckless'
  | 'fleeing'
  | 'stunned'
  | 'prone'
  | 'dazzled'
  | 'slowed'
  | 'disarmed'
  | 'maimed'
  | 'enraged'
  | 'cracked';

/** What a hit is made of, where the rules tell kinds apart. */
export type Force = 'laser' | 'impact' | 'thermal' | 'electric' | 'sonic';

/**
 * On a chart there are no squares, and one unit is a ruler length. A `Square` there may hold fractions: it is the unit
 * square whose centre is meant, so that every cue and overlay means the same on both kinds of field.
 */
export interface Pose {
  readonly at: Square;
  /** Radians, clockwise from east. */
  readonly heading: number;
}

export type Level = 'under' | 'surface' | 'low' | 'high';

/** What makes a token a vessel. It has no base, and is drawn at its true size. */
export interface Hull {
  readonly heading: number;
  readonly length: number;
  readonly beam: number;
  readonly level: Level;
  /** From −1 at Full aback to 1 at Full ahead. Its wake or dust shows it. */
  readonly speed: number;
  readonly burning: boolean;
}

export interface Token {
  readonly hull?: Hull;
  readonly id: string;
  readonly at: Square;
  readonly look: FigureLook;
  /** Where it looks when it first appears. After that it faces whatever it last walked or shot towards. */
  readonly facing: Square;
  readonly posture: 'standing' | 'down' | 'dead';
  /** Shares from 0 to 1: the first is the main bar, any second a thin bar under it. */
  readonly bars: readonly number[];
  readonly badges: readonly Badge[];
  readonly selected: boolean;
}

export type Tableau = {
  readonly theme: ThemeId;
  readonly tokens: readonly Token[];
  /** Marks on the ground go when the round that made them is wound back. */
  readonly round?: number;
  /** Whose view this is. A mark that is made while it sees what others may not is shown to that side alone. */
  readonly viewer?: { readonly side: string; readonly seesSecrets: boolean };
} & ({ readonly map: GridMap; readonly changes: MapChanges } | { readonly chart: Chart });

export interface LabelledSquare extends Square {
  readonly label?: string;
}

export interface DrawnRay {
  readonly from: Point;
  readonly to: Point;
  /** Where something stopped it: a cross, and red dashes. */
  readonly stop: Point | null;
  /** Where it passes over a cover object: a small ring, and dashes from there on. */
  readonly graze: Point | null;
}

export type Overlay =
  /** One outline round the squares; a label sits at the bottom left of its square. Under the figures. */
  | { kind: 'area'; squares: readonly LabelledSquare[]; tone: Tone; style: 'solid' | 'faint' | 'dashed' | 'hatched' }
  /** Darkens every square that is not listed. Under the figures. */
  | { kind: 'spotlight'; squares: readonly Square[] }
  /** An objective's ground, in a side's colour or, with seat null, in white. Under the figures. */
  | { kind: 'zone'; squares: readonly Square[]; seat: number | null; label: string }
  /**
   * On a machine. A lever is `on` once pulled, and a terminal once someone has broken into it; a valve while it has
   * steam, and `direction` is that of its jet.
   */
  | { kind: 'fixture'; at: Square; fixture: 'lever' | 'valve' | 'terminal'; direction: Square | null; on: boolean }
  /** A see-through vessel: where one would end, or was last seen. */
  | { kind: 'hull'; pose: Pose; look: FigureLook; length: number; beam: number; tone: Tone }
  /** Every place where a vessel could end, as small arrowheads on one shaded patch. Under the figures. */
  | { kind: 'fan'; poses: readonly (Pose & { readonly blocked: boolean })[]; tone: Tone }
  /** A boxwood ruler through the centres, with a tick for each quarter of a length and a number for each whole one. */
  | { kind: 'ruler'; through: readonly Square[] }
  /** A firing arc in radians, with a dotted line at half its radius; dashed unless `live`. Under the figures. */
  | { kind: 'sector'; at: Square; from: number; to: number; radius: number; tone: Tone; live: boolean; label: string }
  /** A bank of smoke, over the figures but never hiding them. */
  | { kind: 'smoke'; at: Square; radius: number }
  /** An objective's ground on a chart: a rectangle between points, or a circle round a point. */
  | {
      kind: 'region';
      shape: Area | { readonly centre: Point; readonly radius: number };
      seat: number | null;
      label: string;
    }
  /** Straight lines through each list of points, and a handle at each of `handles`. A lone point is a dot. */
  | { kind: 'tracing'; lines: readonly (readonly Point[])[]; handles?: readonly Point[]; tone: Tone; dashed?: boolean }
  | { kind: 'mine'; at: Square; seat: number }
  /** An arrow through the centres, from the first square; each later square may show its step cost. */
  | { kind: 'route'; squares: readonly LabelledSquare[]; tone: Tone; dashed: boolean }
  /** Radii are in squares. The stage puts each label where it is on screen and clear of the line to `avoid`. */
  | {
      kind: 'rings';
      at: Square;
      rings: readonly { radius: number; label: string; active: boolean }[];
      avoid: Square | null;
    }
  /** Not drawn: squares that labels keep off, because figures stand there. */
  | { kind: 'crowd'; squares: readonly Square[] }
  | { kind: 'rays'; rays: readonly DrawnRay[] }
  | { kind: 'line'; from: Square; to: Square; tone: Tone; style: 'solid' | 'dashed' | 'arc' }
  /** What a figure has declared against another: an arrow in its side's colour. A `faint` one is only an alternative. */
  | { kind: 'intent'; from: Square; to: Square; seat: number; label: string; faint: boolean }
  | { kind: 'reticle'; at: Square; tone: Tone }
  /** The square under the pointer or the keyboard's cursor; `firm` once it has been clicked. */
  | { kind: 'cursor'; at: Square; tone: Tone; firm: boolean }
  /** A see-through figure where a move would end. */
  | { kind: 'ghost'; at: Square; look: FigureLook }
  | { kind: 'shield'; at: Point; level: 'half' | 'full' | 'flanked'; faint: boolean }
  /**
   * Words on a plate, centred on the point and kept on screen. `loud` is for the one number that matters now.
   * If its place is taken, it keeps to another side of the square that it is `about`.
   */
  | { kind: 'tag'; at: Point; about?: Square; text: string; tone: Tone; loud: boolean };

/** One beat of animation. Tokens are named by id; a cue about a token that is not on the board is passed over. */
export type Cue =
  /** Brings the square into view, if it is not already, together with both ends of the attack that follows. */
  | { kind: 'focus'; at: Square }
  /** All walk at once. A path starts with the square after the token's own, and may hold diagonals. */
  | { kind: 'walk'; walkers: readonly { token: string; path: readonly Square[] }[] }
  /** A vessel eases through the poses, turning as it goes and laying its wake. The first is where it is. */
  | { kind: 'sail'; token: string; poses: readonly Pose[]; speed: number }
  /** It dives, surfaces, climbs or descends. */
  | { kind: 'level'; token: string; level: Level }
  /** A vessel's shot. A miss throws up water or earth beside the target. */
  | {
      kind: 'salvo';
      token: string;
      at: Square;
      style: 'cannon' | 'mortar' | 'flak' | 'torpedo' | 'bomb' | 'depth-charge';
      hit: boolean;
    }
  /** A token fades from the board: it has left the field, or is lost to sight. */
  | { kind: 'vanish'; token: string }
  | { kind: 'leap'; token: string; to: Square }
  /** It is pushed to the next square, and drops that many metres. */
  | { kind: 'thrown'; token: string; to: Square; metres: number }
  /** A die tumbles over the square and lands on its face, lit if it succeeded. The caption reads like "needs 12+". */
  | { kind: 'die'; at: Square; sides: number; face: number; success: boolean; caption: string }
  /**
   * Several dice tumble side by side. Brisker than 'die', so that throws can follow one another. With `sum`, the
   * caption tells the result and so waits for them to land, and the next cue plays while they are read.
   */
  | { kind: 'dice'; at: Square; sides: number; faces: readonly number[]; success: boolean; caption: string; sum?: true }
  | {
      kind: 'shoot';
      token: string;
      at: Square;
      style:
        | 'bullet'
        | 'pellets'
        | 'rocket'
        | 'spray'
        | 'aether'
        | 'flame'
        | 'laser'
        | 'microwave'
        | 'sonic'
        | 'dart'
        | 'acid';
      shots: number;
      hit: boolean;
    }
  | {
      kind: 'strike';
      token: string;
      at: Square;
      style: 'blade' | 'claws' | 'fist' | 'club' | 'baton' | 'shove';
      hit: boolean;
    }
  /** A clash of sparks, or a quick sidestep and back. `from` is the attacker's square. */
  | { kind: 'defend'; token: string; from: Square; style: 'parry' | 'dodge' }
  /** Scalding steam, from a valve over the squares. */
  | { kind: 'jet'; from: Square; squares: readonly Square[] }
  /** A barrel rolls. Only the moving barrel is drawn: a 'change' lifts it from the ground, and another puts it down. */
  | { kind: 'roll'; from: Square; to: Square }
  /** It takes another weapon in hand. */
  | { kind: 'look'; token: string; look: FigureLook }
  | { kind: 'lob'; token: string; to: Square }
  /** Leaves a scorch mark that stays. Radii are in squares. */
  | { kind: 'blast'; at: Square; radius: number; fragmentRadius: number; fire: boolean }
  /** A ring that spreads from a shout or a roar. */
  | { kind: 'pulse'; at: Square; radius: number; tone: Tone }
  /** A hit lands: sparks if it was saved, else a flinch, a rising number and bars that drain to the given shares. */
  | {
      kind: 'impact';
      token: string;
      text: string;
      result: 'saved' | 'wound' | 'critical';
      bars: readonly number[];
      force?: Force;
    }
  /** Words rise from a token. They stack, and never cover each other. */
  | { kind: 'say'; token: string; text: string; tone: Tone }
  | { kind: 'posture'; token: string; posture: Token['posture'] }
  | { kind: 'appear'; token: Token }
  /** A door opens, an object is destroyed or smoke spreads, in the middle of an animation. */
  | {
      kind: 'change';
      openDoor?: number;
      cleared?: readonly Square[];
      smoke?: readonly Square[];
      /** Replaces the whole list. */
      openGates?: readonly number[];
      /** Replaces the whole list. */
      barrels?: readonly Square[];
    };

type StyleOf<Kind extends Cue['kind']> = Extract<Cue, { kind: Kind; style: string }>['style'];

/** What the board asks to be heard, at the moment when it is seen. */
export type Noise =
  /** Once for each shot of a burst, or each blow. */
  | StyleOf<'shoot' | 'strike' | 'salvo' | 'defend'>
  | 'step'
  | 'leap'
  | 'sail'
  | 'dive'
  | 'dice-thrown'
  | 'die-succeeds'
  | 'die-fails'
  | 'wound'
  | 'critical'
  | 'saved'
  /** A miss strikes the ground, or the water. */
  | 'ricochet'
  | 'splash'
  | 'lob'
  | 'blast'
  | 'fall'
  | 'sink'
  | 'door'
  | 'steam'
  | 'barrel'
  | 'shout';

/** `weapon` is that of the attacker's `FigureLook`. */
export type Hear = (noise: Noise, weapon?: string | null) => void;

/** On a chart, each of these gets the exact place of the pointer, as a fractional square, at every move. */
export interface StageInput {
  /** It gets the exact place on a map of squares too, and beyond the edge of either kind of field. */
  readonly exact?: boolean;
  /** Asked as a drag starts. If it says yes, the drag sends `hover` and ends with `pick`, and does not pan. */
  grab?(square: Square): boolean;
  /** If present, such a drag ends with this instead, wherever and however it ends. */
  drop?(): void;
  /** The pointer is over another square, or over none. */
  hover(square: Square | null): void;
  /** A click or tap that was not a drag. `byMouse` says that the square was pointed at first, as a finger cannot. */
  pick(square: Square, byMouse?: boolean): void;
  /** A right click that was not a drag. */
  cancel(): void;
}

export interface StageOptions {
  readonly parent: HTMLElement;
  readonly input: StageInput;
  readonly renderer: 'auto' | 'canvas' | 'webgl';
  /** Not called for what is skipped. */
  readonly hear?: Hear;
}

export interface Stage {
  /** Puts everything where the tableau has it, at once. The first call also frames the map. */
  show(tableau: Tableau): void;
  setOverlays(overlays: readonly Overlay[]): void;
  /** Plays the cues in order. Speed 1 is normal and 2 twice as fast; Infinity jumps to their end. */
  play(cues: readonly Cue[], speed: number): Promise<void>;
  /** Finishes the running `play` at once. */
  skip(): void;
  /**
   * The person in this seat is to choose. If the cues have led the camera off, or another of their figures is now
   * selected, it returns to that figure at the person's own zoom.
   */
  comeBack(seat: number): void;
  /** Pans just far enough to bring the square into view. */
  reveal(square: Square): void;
  /** Pans by a number of screen pixels. */
  pan(dx: number, dy: number): void;
  zoom(factor: number): void;
  /** Zooms until the whole map is in view. */
  fit(): void;
  /** Brings all these squares into view, and keeps them there through resizes until the camera is moved. */
  frame(squares: readonly Square[]): void;
  destroy(): void;
}
