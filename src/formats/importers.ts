import type { Files } from "../world/parameters/files.ts";

/** Other programs' files that may stand wherever a data file of ours is named. */
export const IMPORTERS: Files["importers"] = {};
