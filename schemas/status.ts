import { component, described, object, stringEnum } from './building-blocks.ts';

const ReplicaState = component('ReplicaState', stringEnum('Whether a replica is alive or ready.', ['ok', 'ready']));

export const Status = component(
  'Status',
  object('The state of this replica.', {
    status: described(ReplicaState, '`ok` from `/health`, `ready` from `/ready`.'),
  }),
);
