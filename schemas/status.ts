import { component, object, stringEnum } from './building-blocks.ts';

export const Status = component(
  'Status',
  object('The state of this replica.', {
    status: stringEnum('`ok` from `/health`, `ready` from `/ready`.', ['ok', 'ready']),
  }),
);
