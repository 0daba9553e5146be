/** The browser's IndexedDB. Summaries lie apart from the bytes that they describe, so listing them is quick. */
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { DriveSummary } from "./drives.ts";
import type { StoredTerrain } from "./terrains.ts";

interface Schema extends DBSchema {
  summaries: { key: number; value: DriveSummary };
  /** The bytes of a `.skidpad` file. */
  recordings: { key: number; value: Uint8Array };
  /** A blob comes back as a handle, and is read from the disk only by range. */
  terrains: { key: string; value: StoredTerrain };
}

const VERSION = 2;

/** Opens the database for one job, so that an idle tab never blocks a newer Skidpad's upgrade. */
export async function withDatabase<T>(job: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>("skidpad", VERSION, {
    upgrade(older, version) {
      if (version < 1) {
        older.createObjectStore("summaries", { keyPath: "date" });
        older.createObjectStore("recordings");
      }
      if (version < 2) older.createObjectStore("terrains", { keyPath: "fingerprint" });
    },
  });
  try {
    return await job(database);
  } finally {
    database.close();
  }
}
