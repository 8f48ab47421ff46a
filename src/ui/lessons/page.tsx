import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { COURSES } from '../../lessons/courses.ts';
import { readLessons } from '../../lessons/format.ts';
import { hrefOf } from '../pages/address.ts';
import { PageFrame, PageMessage } from '../pages/page-frame.tsx';
import { LessonList } from './lesson-list.tsx';
import { LessonScreen } from './lesson-screen.tsx';
import './lessons.css';

export function Page(props: { detail: string }): JSX.Element {
  const detail = props.detail.replace(/\/$/, '');
  const lesson = useMemo(() => {
    const course = COURSES.find(({ lessons }) => lessons.some(({ id }) => id === detail));
    return course && readLessons(course).find(({ id }) => id === detail);
  }, [detail]);
  if (lesson) return <LessonScreen key={lesson.id} lesson={lesson} />;
  return (
    <PageFrame page="lessons">
      {detail === '' ? (
        <LessonList />
      ) : (
        <PageMessage
          heading="No such lesson"
          reason={`There is no lesson “${detail.slice(0, 60)}”. The link may be mistyped, or from a newer Enfilade.`}
        >
          <a class="button primary" href={hrefOf('lessons')}>
            See all the lessons
          </a>
        </PageMessage>
      )}
    </PageFrame>
  );
}
