/** How much a style such as `scale` enlarges the element. The stage is laid out unenlarged, and drawn that much finer. */
export function magnificationOf(element: HTMLElement): number {
  const scale = element.getBoundingClientRect().width / element.offsetWidth;
  // `offsetWidth` is rounded, which must not pass for a magnification.
  return scale > 0 && Number.isFinite(scale) ? Math.round(scale * 20) / 20 : 1;
}
