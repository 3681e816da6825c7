import { type Static, type TInteger, Type } from 'typebox';
import { component, object } from './building-blocks.ts';
import { forEachLimit, LIMITS } from './constants/limits.ts';

export * from './constants/limits.ts';

export const Limits = component(
  'Limits',
  object(
    'The limits in force. A request past one is refused by name; no answer is ever cut short.',
    forEachLimit<TInteger>((name) => Type.Integer({ description: `The most ${LIMITS[name].counts}.` })),
  ),
);
export type Limits = Static<typeof Limits>;
