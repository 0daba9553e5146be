/** A TIFF's pixels, a tile or a strip at a time. */
import { getDecoder, type BaseDecoder, type GeoTIFFImage } from "geotiff";
import { InputError } from "../../world/parameters/input-error.ts";
import { corrupt, cutShort, readExactly, viewOf, type ByteSource } from "../../world/terrain/store/byte-source.ts";
import { lercUnpacker } from "./tiff-lerc.ts";
import { unpackLzw } from "./tiff-lzw.ts";

const COMPRESSION = { none: 1, lzw: 5, deflate: 8, oldDeflate: 32946, packBits: 32773, lerc: 34887, zstd: 50000 };
const PREDICTOR = { none: 1, horizontal: 2, floatingPoint: 3 };
/** In ExtraSamples. */
const ALPHA = [1, 2];
const MAX_BLOCK_BYTES = 256e6;

export interface TiffBlocks {
  width: number;
  height: number;
  /** Blocks in a row of them. */
  across: number;
  /** The first band's values, by their column and line in the block. Undefined for a block that the file leaves out. */
  read(index: number): Promise<((column: number, line: number) => number) | undefined>;
}

/** The library undoes the predictor in this machine's byte order, so a big-endian block is turned round first. */
function swapBytes(bytes: Uint8Array, sampleBytes: number): void {
  for (let at = 0; at + sampleBytes <= bytes.length; at += sampleBytes) bytes.subarray(at, at + sampleBytes).reverse();
}

/** The horizontal predictor stores each number as its difference from the pixel before. The library stops at 32 bits. */
function sumLongWords(buffer: ArrayBufferLike, width: number, bands: number): DataView {
  const words = new BigUint64Array(buffer);
  for (let i = 0; i < words.length; i++) if (i % (width * bands) >= bands) words[i] += words[i - bands];
  return new DataView(buffer);
}

async function numbersOf(
  image: GeoTIFFImage,
  tag: `${"Tile" | "Strip"}${"Offsets" | "ByteCounts"}`,
): Promise<number[]> {
  return Array.from(((await image.fileDirectory.loadValue(tag)) ?? []) as ArrayLike<number | bigint>, Number);
}

/** Whether each pixel is a value and its opacity. */
export function hasAlpha(image: GeoTIFFImage): boolean {
  const isPair = image.getSamplesPerPixel() === 2 && image.planarConfiguration === 1;
  return isPair && ALPHA.includes(Number(image.fileDirectory.getValue("ExtraSamples")));
}

async function unpackerFor(
  compression: number,
  parameters: Parameters<typeof getDecoder>[1],
  blockBytes: number,
  lercWrapper: number | undefined,
): Promise<(packed: Uint8Array) => ArrayBufferLike | Promise<ArrayBufferLike>> {
  if (compression === COMPRESSION.lzw) return (packed) => unpackLzw(packed, blockBytes).buffer;
  if (compression === COMPRESSION.lerc) return lercUnpacker(parameters, lercWrapper);
  const decoder = await getDecoder(compression, parameters);
  return (packed) => decoder.decodeBlock(new Uint8Array(packed).buffer);
}

export async function tiffBlocks(source: ByteSource, image: GeoTIFFImage): Promise<TiffBlocks> {
  const { name } = source;
  const directory = image.fileDirectory;
  const compression = (await directory.loadValue("Compression")) ?? COMPRESSION.none;
  const predictor = (await directory.loadValue("Predictor")) ?? PREDICTOR.none;
  const bits = image.getBitsPerSample();
  const resave = "Save it again with Deflate, LZW or Zstandard, in tiles.";
  if (!Object.values(COMPRESSION).includes(compression)) {
    throw new InputError(`${name}: its compression (number ${compression}) is not supported. ${resave}`);
  }
  if (!(image.getSampleFormat() === 3 ? [16, 32, 64] : [1, 8, 16, 32]).includes(bits) || image.getSampleFormat() > 3) {
    throw new InputError(`${name}: its kind of ${bits}-bit number is not supported. Save it as 32-bit floating point.`);
  }
  const pixelBytes = (bits / 8) * (image.planarConfiguration === 1 ? image.getSamplesPerPixel() : 1);
  const width = image.getTileWidth();
  const lineBytes = Math.ceil(width * pixelBytes);
  const storedHeight = image.getTileHeight();
  const across = Math.ceil(image.getWidth() / width);
  const kind = image.isTiled ? "Tile" : "Strip";
  const offsets = await numbersOf(image, `${kind}Offsets`);
  const lengths = await numbersOf(image, `${kind}ByteCounts`);
  if (!(Math.min(offsets.length, lengths.length) >= across * Math.ceil(image.getHeight() / storedHeight))) {
    throw corrupt(name, "it lists fewer blocks than its size needs");
  }
  const end = offsets.reduce((most, offset, i) => Math.max(most, offset + lengths[i]), 0);
  if (end > source.size) throw cutShort(name, `it has ${source.size} bytes, and its pixels run to byte ${end}`);

  // A strip that isn't packed can be read by the row, however large it is.
  const byRow = compression === COMPRESSION.none && !image.isTiled;
  const height = byRow ? 1 : storedHeight;
  const blockBytes = height * lineBytes;
  if (blockBytes > MAX_BLOCK_BYTES) {
    throw new InputError(`${name}: one block unpacks to more than the limit of ${MAX_BLOCK_BYTES / 1e6} MB. ${resave}`);
  }
  const isPredicted = predictor !== PREDICTOR.none && compression !== COMPRESSION.none;
  const parameters = {
    tileWidth: width,
    tileHeight: height,
    planarConfiguration: image.planarConfiguration,
    bitsPerSample: (await directory.loadValue("BitsPerSample"))!,
    predictor: isPredicted ? predictor : PREDICTOR.none,
  };
  const lercWrapper = (await directory.loadValue("LercParameters"))?.[1];
  const unpacker = await unpackerFor(compression, parameters, blockBytes, lercWrapper);
  const unpredictor: BaseDecoder = await getDecoder(COMPRESSION.none, parameters);
  const isMasked = hasAlpha(image);
  const valueAt = image.getReaderForSample(0);
  const isLittleEndian = image.littleEndian || isPredicted;

  async function unpack(packed: Uint8Array): Promise<DataView> {
    const buffer = await unpacker(packed);
    const isDifferenced = isPredicted && predictor === PREDICTOR.horizontal;
    if (isDifferenced && !image.littleEndian) swapBytes(new Uint8Array(buffer), bits / 8);
    if (isDifferenced && bits === 64) return sumLongWords(buffer, width, pixelBytes / 8);
    return new DataView(await unpredictor.decode(buffer));
  }

  async function read(index: number): ReturnType<TiffBlocks["read"]> {
    const stored = byRow ? Math.floor(index / storedHeight) : index;
    if (lengths[stored] === 0) return undefined;
    const place = `${kind.toLowerCase()} ${stored}`;
    let view: DataView;
    if (byRow) {
      const skipped = (index % storedHeight) * blockBytes;
      if (skipped + blockBytes > lengths[stored]) throw corrupt(name, `${place} has too few pixels`);
      view = viewOf(await readExactly(source, offsets[stored] + skipped, blockBytes));
    } else {
      view = await unpack(await readExactly(source, offsets[stored], lengths[stored])).catch(() => {
        throw corrupt(name, `${place} can't be unpacked`);
      });
      const rows = Math.min(height, image.getHeight() - Math.floor(index / across) * height);
      if (view.byteLength < rows * lineBytes) throw corrupt(name, `${place} has too few pixels`);
    }
    if (bits === 1)
      return (column, line) => (view.getUint8(line * lineBytes + (column >> 3)) >> (7 - (column & 7))) & 1;
    return (column, line) => {
      const at = line * lineBytes + column * pixelBytes;
      const isClear = isMasked && valueAt.call(view, at + bits / 8, isLittleEndian) === 0;
      return isClear ? NaN : valueAt.call(view, at, isLittleEndian);
    };
  }

  return { width, height, across, read };
}
