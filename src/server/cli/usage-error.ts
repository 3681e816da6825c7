/** A fault of the command line or the environment. It is shown as one line, without a stack. */
export class UsageError extends Error {}
