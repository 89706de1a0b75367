/** The bouts played in calculators. docs/bouts.md describes the record. */

import { FORMAT, Shelf } from "./store.js";

export const bouts = new Shelf("bout", FORMAT);
