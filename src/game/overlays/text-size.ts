const USUAL_ROOT_PIXELS = 16;

let scale = 1;

/** How much larger than usual the page's text is. The board's words grow with it. */
export function textScale(): number {
  return scale;
}

/** Read when the root's style changes, because reading it in every frame would force a layout. */
export function followTextSize(onChange: () => void, signal: AbortSignal): void {
  const root = document.documentElement;
  const read = (): number => Number.parseFloat(getComputedStyle(root).fontSize) / USUAL_ROOT_PIXELS;
  let known = (scale = read());
  const observer = new MutationObserver(() => {
    scale = read();
    if (scale !== known) onChange();
    known = scale;
  });
  observer.observe(root, { attributeFilter: ['style'] });
  signal.addEventListener('abort', () => observer.disconnect());
}
