import HavokPhysics, { type HavokPhysicsWithBindings } from "@babylonjs/havok";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

let loading: Promise<HavokPhysicsWithBindings> | undefined;

/** Havok's module, loaded once for the process. */
export function loadHavok(): Promise<HavokPhysicsWithBindings> {
  const file = createRequire(import.meta.url).resolve("@babylonjs/havok/lib/esm/HavokPhysics.wasm");
  return (loading ??= HavokPhysics({ wasmBinary: new Uint8Array(readFileSync(file)).buffer }));
}
