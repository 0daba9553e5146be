/** Terrain files that the browser keeps, by their fingerprints. */
import { withDatabase } from "./database.ts";

export interface StoredTerrain {
  fingerprint: string;
  /** As a file, such as `zion.terrain`. */
  name: string;
  blob: Blob;
  /** Its extent to the east and to the north, and a cell's longer side, m. */
  east: number;
  north: number;
  cell: number;
  /** When it was imported, in ms since 1970. */
  date: number;
}

/** Those that the database refused. They last until the page is closed. */
const unstored = new Map<string, StoredTerrain>();

/** It is one record, so it is stored whole or not at all. False if storage refused. */
export async function keepTerrain(terrain: StoredTerrain): Promise<boolean> {
  try {
    await withDatabase((database) => database.put("terrains", terrain));
    unstored.delete(terrain.fingerprint);
    return true;
  } catch {
    unstored.set(terrain.fingerprint, terrain);
    return false;
  }
}

/** Newest first. A database that can't be opened holds none. */
export async function listTerrains(): Promise<StoredTerrain[]> {
  const stored = await withDatabase((database) => database.getAll("terrains")).catch(() => []);
  const others = stored.filter(({ fingerprint }) => !unstored.has(fingerprint));
  return [...unstored.values(), ...others].sort((a, b) => b.date - a.date);
}

export async function fetchTerrain(fingerprint: string): Promise<StoredTerrain | undefined> {
  return (await listTerrains()).find((terrain) => terrain.fingerprint === fingerprint);
}

export async function deleteTerrain(fingerprint: string): Promise<void> {
  if (!unstored.delete(fingerprint)) await withDatabase((database) => database.delete("terrains", fingerprint));
}
