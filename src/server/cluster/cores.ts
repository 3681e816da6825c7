import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';

/** Where a container's CPU quota and its period stand, under cgroup v2 and v1. */
const QUOTA_FILES = [['cpu.max'], ['cpu/cpu.cfs_quota_us', 'cpu/cpu.cfs_period_us']];

/** The cores that this process may use. Node 20 counts those of the machine, whatever the container's quota. */
export function usableCores(cgroup = '/sys/fs/cgroup', machineCores = availableParallelism()): number {
  const quotas = QUOTA_FILES.map((files) => {
    try {
      const text = files.map((file) => readFileSync(`${cgroup}/${file}`, 'utf8')).join(' ');
      const [quota, period] = text.split(/\s+/).map(Number);
      // Without a quota, it reads "max" or -1.
      return quota > 0 ? Math.ceil(quota / period) : Infinity;
    } catch {
      return Infinity;
    }
  });
  return Math.min(machineCores, ...quotas);
}

/** Each process costs memory, so a large machine is not filled unless the operator asks for it. */
export const defaultWorkers = (cores = usableCores()): number => Math.min(8, cores);
