import { Refusal } from '../../src/api/engine.ts';

export const box = (id, x, y, rest = {}) => ({ id, x, y, width: 10, height: 10, ...rest });

/** Makes the call that stands for a command of a run, and returns that command's result. */
export function call(world, command) {
  const { action, object, ...fields } = command;
  if (action === 'query') return { hits: world.query(fields.query) };
  if (action === 'put') world.put(...fields.objects);
  else if (['set', 'paint', 'remove'].includes(action)) world[action](object, fields);
  else return world.move(command);
  return {};
}

/** Undefined if the call is not refused. */
export function refusalOf(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
