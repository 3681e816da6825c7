export * from '../../harness/mutation/mutate.ts';
