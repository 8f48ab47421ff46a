import board from '../../lessons/board.json' with { type: 'json' };
import chinaBright from '../../lessons/china-bright.json' with { type: 'json' };
import crimsonBlues from '../../lessons/crimson-blues.json' with { type: 'json' };
import cyborgCommando from '../../lessons/cyborg-commando.json' with { type: 'json' };
import machinaObscura from '../../lessons/machina-obscura.json' with { type: 'json' };
import machinaVessels from '../../lessons/machina-vessels.json' with { type: 'json' };

/** A system's lessons as their file holds them. docs/lessons.md describes the other fields. */
export interface CourseFile {
  readonly system: string;
  readonly playedIn: string;
  readonly lessons: readonly {
    readonly id: string;
    readonly title: string;
    readonly summary: string;
    readonly minutes: number;
    readonly scenes: readonly {
      readonly steps: readonly { readonly say: string; readonly rules?: readonly string[] }[];
    }[];
  }[];
}

/** In the order of the lessons page. */
export const COURSES: readonly CourseFile[] = [
  crimsonBlues,
  board,
  machinaObscura,
  machinaVessels,
  cyborgCommando,
  chinaBright,
];
