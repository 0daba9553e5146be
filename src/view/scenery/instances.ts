import type { Matrix } from "@babylonjs/core/Maths/math.vector.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import "@babylonjs/core/Meshes/thinInstanceMesh.js";

const MATRIX_SIZE = 16;

/** Draws a mesh once for each matrix, in one call. The matrices are from the mesh's own position. */
export function setInstances(mesh: Mesh, matrices: readonly Matrix[], isStatic = true): void {
  const buffer = new Float32Array(MATRIX_SIZE * matrices.length);
  matrices.forEach((matrix, i) => matrix.copyToArray(buffer, MATRIX_SIZE * i));
  mesh.thinInstanceSetBuffer("matrix", buffer, MATRIX_SIZE, isStatic);
}
