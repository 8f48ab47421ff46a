import type { JSX } from 'preact';
import { LESSONS, type ListedLesson } from '../../lessons/catalogue.ts';
import { COURSES, type CourseFile } from '../../lessons/courses.ts';
import { systemById } from '../../rules/systems.ts';
import { classes } from '../format.ts';
import { hrefOf } from '../pages/address.ts';
import { SystemCard } from '../pages/system-card.tsx';
import { Icon } from '../parts/icon.tsx';
import { forgetfulness, progress } from './memory.ts';

function isDone({ id }: ListedLesson): boolean {
  return progress.value.lessons[id]?.done ?? false;
}

function isBegun({ id }: ListedLesson): boolean {
  return (progress.value.lessons[id]?.step ?? 0) > 0;
}

function minutesOf(lessons: readonly ListedLesson[]): number {
  return lessons.reduce((sum, { minutes }) => sum + minutes, 0);
}

function Entry({ lesson, number }: { lesson: ListedLesson; number: number }): JSX.Element {
  const done = isDone(lesson);
  return (
    <li class={classes(done && 'done')}>
      <a href={hrefOf('lessons', lesson.id)}>
        <i aria-hidden="true">{done ? <Icon name="tick" /> : number}</i>
        <b>{lesson.title}</b>
        <span>{done ? 'Done' : `${isBegun(lesson) ? 'Begun · ' : ''}${lesson.minutes} min`}</span>
        <small>{lesson.summary}</small>
      </a>
    </li>
  );
}

function Course({ course: { system, playedIn } }: { course: CourseFile }): JSX.Element {
  const lessons = LESSONS.filter((lesson) => lesson.system === system);
  const name = system === playedIn ? systemById(system).name : 'The board';
  const note = `${lessons.filter(isDone).length} of ${lessons.length} done · ${minutesOf(lessons)} min`;
  return (
    <SystemCard system={playedIn} name={name} note={note}>
      <ol>
        {lessons.map((lesson, i) => (
          <Entry key={lesson.id} lesson={lesson} number={i + 1} />
        ))}
      </ol>
    </SystemCard>
  );
}

export function LessonList(): JSX.Element {
  const open = LESSONS.filter((lesson) => !isDone(lesson));
  const next = open.find(isBegun) ?? open[0];
  return (
    <main class="page-column lesson-list">
      <header>
        <div>
          <h1>Lessons</h1>
          <p>Each is a small scene on the real rules, and ends with a puzzle. Start with any game.</p>
        </div>
        {next && (
          <a class="button primary" href={hrefOf('lessons', next.id)}>
            {isBegun(next) ? 'Go on with' : 'Start'}: {next.title}
          </a>
        )}
      </header>
      {forgetfulness.value && <p class="bad">{forgetfulness.value}</p>}
      <div class="courses">
        {COURSES.map((course) => (
          <Course key={course.system} course={course} />
        ))}
      </div>
    </main>
  );
}
