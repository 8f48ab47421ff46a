/** The ids that are drawn like an unknown one, or like an earlier one. */
export function withoutOwn(content: object, drawingOf: (id: string) => unknown): string[] {
  const ids = ['unknown', ...(Array.isArray(content) ? content.map(String) : Object.keys(content))];
  return ids.filter((id, i) => ids.slice(0, i).some((earlier) => drawingOf(earlier) === drawingOf(id)));
}
