import fc from 'fast-check';

// SEED and RUNS allow a wider search by hand.
const numRuns = Number(process.env.RUNS ?? 250);
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2026), numRuns });

/** For large games. They would take minutes to shrink, and a failure names the command that differs anyway. */
export const fewRuns = { numRuns: Math.ceil(numRuns / 60), endOnFailure: true, unbiased: true };
