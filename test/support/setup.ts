import fc from 'fast-check';

// SEED and RUNS allow a wider search by hand.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2026), numRuns: Number(process.env.RUNS ?? 250) });
