import type { Setting } from '../settings.ts';
import { LIMITS_BY_FLAG, SETTINGS_BY_FLAG } from './read-settings.ts';

function table(settings: ReadonlyMap<string, Setting<unknown>>): string {
  const lines = [...settings].map(([flag, { kind, usual, help }]) => {
    const shown = usual === false || String(usual) === '' ? '' : ` (${usual})`;
    return `  ${`${flag} ${kind.placeholder}`.padEnd(26)}${help}${shown}`;
  });
  return lines.join('\n');
}

export const HELP = `Hitbox answers collision questions about 2D axis-aligned rectangles over HTTP.

Usage:
  hitbox-server [settings]    run the service
  hitbox-server import FILE [--layer NAME=TYPE ...] [--level NAME]
                              print a Tiled map or an LDtk level as a scene
  hitbox-server openapi       print the OpenAPI document
  hitbox-server --help | --version

Settings. Each is an environment variable too: --api-keys is HITBOX_API_KEYS.
${table(SETTINGS_BY_FLAG)}

Limits, for import as well:
${table(LIMITS_BY_FLAG)}
`;
