// A browser may refuse storage to a page altogether, and it holds only a few megabytes.
type Area = 'localStorage' | 'sessionStorage';

function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const storedKeys = (area: Area): string[] => attempt(() => Object.keys(window[area])) ?? [];

export const readStored = <Value>(area: Area, key: string): Value | undefined =>
  attempt(() => JSON.parse(window[area][key]));

export const removeStored = (area: Area, key: string): void => attempt(() => window[area].removeItem(key));

/** Gives false if the browser will not keep it. */
export const store = (area: Area, key: string, value: unknown): boolean =>
  attempt(() => {
    window[area].setItem(key, JSON.stringify(value));
    return true;
  }) ?? false;
