/** The bouts played in calculators. docs/file-formats.md describes the record. */

import { FORMAT, Shelf } from "./store.js";

export const bouts = new Shelf("bout", FORMAT);
