export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

const median = (values: readonly number[]): number => percentile(values, 0.5);

export function progress(text: string): void {
  console.error(`… ${text}`);
}

/**
 * The median figure of each contestant. They take turns, and each round starts with another, so that changes in the
 * machine's speed affect all alike. The first `warmUps` rounds do not count.
 */
export async function interleaved<Name extends string>(
  contestants: Record<Name, () => Promise<number> | number>,
  rounds: number,
  warmUps = 1,
): Promise<Record<Name, number>> {
  const names = Object.keys(contestants) as Name[];
  const figures = names.map((): number[] => []);
  for (let round = 0; round < warmUps + rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const index = (round + turn) % names.length;
      const figure = await contestants[names[index]]();
      if (round >= warmUps) figures[index].push(figure);
    }
  }
  return Object.fromEntries(names.map((name, index) => [name, median(figures[index])])) as Record<Name, number>;
}
