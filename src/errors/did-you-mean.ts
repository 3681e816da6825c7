import leven from 'leven';
import { quote } from './refusal.ts';

const LONGEST_WORD = 64;

/** A question that names the known word which `sent` most likely misspells or abbreviates, if there is one. */
export function didYouMean(sent: string, known: Iterable<string>): string | undefined {
  if (sent === '' || sent.length > LONGEST_WORD) return undefined;
  const lower = sent.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.min(2, lower.length / 2) + 0.1;
  for (const word of known) {
    if (word.length > LONGEST_WORD) continue;
    const distance = word.toLowerCase().startsWith(lower) ? 0.5 : leven(lower, word.toLowerCase());
    if (distance < bestDistance) [best, bestDistance] = [word, distance];
  }
  return best === undefined ? undefined : `Did you mean ${quote(best)}?`;
}
