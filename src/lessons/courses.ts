/** A system's lessons as their file holds them. docs/lessons.md describes the other fields. */
export interface CourseFile {
  readonly system: string;
  readonly lessons: readonly {
    readonly id: string;
    readonly title: string;
    readonly summary: string;
    readonly minutes: number;
    readonly scenes: readonly { readonly steps: readonly { readonly say: string; readonly rules?: readonly string[] }[] }[];
  }[];
}

export const COURSES: readonly CourseFile[] = [];
