/**
 * Grows a movement tree from its members, breadth first. `metBy(id)` lists what a member runs into. `pushes` has, for
 * each new member, the pair that brought it in.
 */
export function growTree(roots, metBy) {
  const members = [...roots];
  const isOutside = ({ q }) => !q || !members.includes(q.object);
  const pushes = [];
  for (const member of members) {
    for (const pair of metBy(member)) {
      if (pair.rule !== 'push' || !isOutside(pair)) continue;
      members.push(pair.q.object);
      pushes.push(pair);
    }
  }
  const blocks = members.flatMap(metBy).filter((pair) => pair.rule === 'block' && isOutside(pair));
  return { members, pushes, blocks, isOutside };
}
