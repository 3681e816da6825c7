export * from '../../harness/random.ts';
