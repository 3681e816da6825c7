import fc from 'fast-check';

// Few runs keep `npm test` quick. CI raises RUNS, and SEED allows another search by hand.
const numRuns = Number(process.env.RUNS ?? 25);
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2026), numRuns });

/** For large games. They would take minutes to shrink, and a failure names the command that differs anyway. */
export const fewRuns = { numRuns: Math.ceil(numRuns / 60), endOnFailure: true, unbiased: true };
