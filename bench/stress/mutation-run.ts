export * from '../../harness/mutation/run.ts';
