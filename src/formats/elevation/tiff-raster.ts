/** A TIFF image's first band, cut into chunks. */
import type { GeoTIFFImage } from "geotiff";
import { BlockCache } from "../../world/terrain/store/block-cache.ts";
import type { ByteSource } from "../../world/terrain/store/byte-source.ts";
import { CHUNK_CELLS, CHUNK_SAMPLES, CHUNK_SIDE, type ChunkPlace } from "../../world/terrain/store/grid.ts";
import { tiffBlocks } from "./tiff-blocks.ts";

/** Tiles are kept for a square of about this many pixels a side. */
const CACHED_SIDE = 1024;

/** The values are as stored, and NaN where the file has none. */
export async function tiffRaster(
  source: ByteSource,
  image: GeoTIFFImage,
  isFromSouth: boolean,
): Promise<(place: ChunkPlace) => Promise<Float64Array>> {
  const columns = image.getWidth();
  const rows = image.getHeight();
  const blocks = await tiffBlocks(source, image);
  const spanned = (pixels: number, side: number): number => Math.ceil(pixels / side) + 1;
  const capacity = image.isTiled
    ? spanned(CACHED_SIDE, blocks.width) * spanned(CACHED_SIDE, blocks.height)
    : spanned(CHUNK_SIDE, blocks.height);
  const cache = new BlockCache(capacity, blocks.read);

  return async ({ column, row }) => {
    const chunk = new Float64Array(CHUNK_SAMPLES).fill(NaN);
    const west = column * CHUNK_CELLS;
    const east = Math.min(west + CHUNK_SIDE, columns);
    const south = row * CHUNK_CELLS;
    for (let j = Math.min(CHUNK_SIDE, rows - south) - 1; j >= 0; j--) {
      const line = isFromSouth ? south + j : rows - 1 - south - j;
      for (let across = Math.floor(west / blocks.width); across * blocks.width < east; across++) {
        const valueAt = await cache.get(Math.floor(line / blocks.height) * blocks.across + across);
        if (!valueAt) continue;
        const left = across * blocks.width;
        const right = Math.min(east, left + blocks.width);
        for (let x = Math.max(west, left); x < right; x++) {
          chunk[j * CHUNK_SIDE + x - west] = valueAt(x - left, line % blocks.height);
        }
      }
    }
    return chunk;
  };
}
