const MAX_LISTED = 30;

/** For a message: as "a, b, c", cut short if there are many. */
export function listOf(texts: readonly string[]): string {
  if (texts.length === 0) return 'none';
  return texts.slice(0, MAX_LISTED).join(', ') + (texts.length > MAX_LISTED ? ', …' : '');
}

/** As "a, b or c". */
export const oneOf = (texts: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(texts);
