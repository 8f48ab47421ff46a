import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Scenario } from '../../rules/match/scenario.ts';
import './map-preview.css';

/** The battlefield, painted a piece at a time so that the menu stays responsive. */
export function MapPreview({ scenario }: { scenario: Scenario }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const painting = new AbortController();
    // A picture that fails to load leaves the menu as usable as it was.
    import('./paint-preview.ts')
      .then(({ paintPreview }) => paintPreview(canvas.current, scenario, painting.signal))
      .catch(console.warn);
    return () => painting.abort();
  }, [scenario]);
  return (
    <canvas key={scenario.id} ref={canvas} class="preview" role="img" aria-label={`The map of ${scenario.name}`} />
  );
}
