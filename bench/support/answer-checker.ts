export * from '../../harness/answer-checker.ts';
