/** A failure that the user can mend. It is shown as its message alone, with no stack trace. */
export class UserError extends Error {}
