import { createHash } from "node:crypto";

/** Bytes that cannot be compressed. The same seed gives the same ones. */
export const noise = (length, seed = "") => createHash("shake256", { outputLength: length }).update(seed).digest();
