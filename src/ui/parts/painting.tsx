import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { drawBadge } from '../../game/art/badges.ts';
import { drawPortrait } from '../../game/art/portrait.ts';
import type { Badge, FigureLook } from '../../game/stage.ts';

interface Props {
  /** The picture's width in drawing units, and in pixels. */
  readonly units: number;
  readonly pixels: number;
  /** Its height, as a share of its width. */
  readonly aspect?: number;
  /** It is painted again only when this changes. */
  readonly subject: string;
  readonly paint: (context: CanvasRenderingContext2D) => void;
}

export function Painting({ units, pixels, aspect = 1, subject, paint }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.reset();
    context.scale(pixels / units, pixels / units);
    paint(context);
  }, [subject]);
  return <canvas ref={canvas} width={pixels} height={pixels * aspect} aria-hidden="true" />;
}

export function Portrait({ look }: { look: FigureLook }): JSX.Element {
  return (
    <span class={`portrait seat-${look.seat}`}>
      <Painting
        units={100}
        pixels={160}
        subject={`${look.name} ${look.body} ${look.seat}`}
        paint={(context) => drawPortrait(context, look)}
      />
    </span>
  );
}

export function BadgeIcon({ badge }: { badge: Badge }): JSX.Element {
  const paint = (context: CanvasRenderingContext2D): void => {
    context.translate(14, 14);
    drawBadge(context, badge);
  };
  return (
    <span class="badge">
      <Painting units={28} pixels={56} subject={badge} paint={paint} />
    </span>
  );
}
