export * from '../../harness/rect-layouts.ts';
