export * from '../errors/did-you-mean.ts';
