/** LERC blocks of a TIFF. The geotiff library's own decoder drops their mask, and so turns a gap into a height of 0. */
import { unzlibSync } from "fflate";
import { getDecoder } from "geotiff";
// @ts-expect-error The package has no types.
import Lerc from "lerc";

/** The second of the LercParameters says what else the block is packed with. */
const WRAPPER = { deflate: 1, zstd: 2 };
const ZSTD = 50000;

interface Decoded {
  pixels: (Int16Array | Float32Array | Float64Array)[];
  /** 0 for each pixel without a value, if there are any. */
  mask?: Uint8Array;
}

export async function lercUnpacker(
  parameters: Parameters<typeof getDecoder>[1],
  wrapper: number | undefined,
): Promise<(packed: Uint8Array) => Promise<ArrayBufferLike>> {
  const zstd = wrapper === WRAPPER.zstd ? await getDecoder(ZSTD, parameters) : undefined;
  return async (packed) => {
    const { buffer } = new Uint8Array(wrapper === WRAPPER.deflate ? unzlibSync(packed) : packed);
    const bare = zstd ? await zstd.decodeBlock(buffer) : buffer;
    const { pixels, mask }: Decoded = Lerc.decode(bare, { returnPixelInterleavedDims: true });
    const [values] = pixels;
    mask?.forEach((isKnown, pixel) => isKnown || (values[(pixel * values.length) / mask.length] = NaN));
    return values.buffer;
  };
}
