import { component, open, word } from './building-blocks.ts';

export const Status = component(
  'Status',
  open('The state of this replica.', { status: word('`ok` from `/health`, `ready` from `/ready`.', ['ok', 'ready']) }),
);
