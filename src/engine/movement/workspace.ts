/** Holds nothing any more, and goes once the commands no longer make one. */
export class Workspace {
  close(): void {}
}
