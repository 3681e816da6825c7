import { Command } from 'commander';
import { vi } from 'vitest';
import { readSettings, spellOutSwitches, withSettings } from '../../src/server/cli/read-settings.ts';

/** The settings that the bin reads from these variables and flags. */
export function settingsFrom(environment, ...flags) {
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  try {
    return readSettings(withSettings(new Command()).parse(spellOutSwitches(flags), { from: 'user' }));
  } finally {
    vi.unstubAllEnvs();
  }
}
