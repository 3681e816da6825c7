/** Most lists in a move stay at one item, and pushing onto an empty array would make room for seventeen. */
export function appended<Item>(list: Item[] | undefined, item: Item): Item[] {
  if (!list) return [item];
  list.push(item);
  return list;
}
