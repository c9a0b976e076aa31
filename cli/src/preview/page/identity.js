// The server fills this in.

/** Tells the spec that this page was opened for from any other that gets the same address. */
export const SPEC = "{spec}";
