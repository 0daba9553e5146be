/** GeoTIFF elevation models. */
import { GeoTIFF, type GeoTIFFImage } from "geotiff";
import { FOOT } from "../../math/scalar.ts";
import { InputError } from "../../world/parameters/input-error.ts";
import { corrupt, cutShort, readExactly, viewOf, type ByteSource } from "../../world/terrain/store/byte-source.ts";
import {
  chunksByQuarters,
  chunksFromNorth,
  gridSchema,
  type ChunkPlace,
  type Grid,
} from "../../world/terrain/store/grid.ts";
import { checkSize, heightOrGap, type Elevation, type SourceOptions } from "./elevation.ts";
import { unitOfSystem } from "./epsg-units.ts";
import { hasAlpha } from "./tiff-blocks.ts";
import { tiffRaster } from "./tiff-raster.ts";
import { namesMercator, SURVEY_FOOT, unitsOfProjection, type StatedUnits } from "./units.ts";
import { gridOfImage } from "./world-file.ts";

/** Little- and big-endian, of TIFF and of BigTIFF. */
export const TIFF_SIGNATURES = [
  [0x49, 0x49, 42, 0],
  [0x4d, 0x4d, 0, 42],
  [0x49, 0x49, 43, 0],
  [0x4d, 0x4d, 0, 43],
];

// Codes from the GeoTIFF standard and the EPSG register.
const GEOGRAPHIC = 2;
const PIXEL_IS_POINT = 2;
const USER_DEFINED = 32767;
const MERCATORS = [3857, 3395];
const DEGREES = [9102, 9122];
const LENGTH_UNITS: Partial<Record<number, number>> = { 9001: 1, 9002: FOOT, 9003: SURVEY_FOOT };
const MAX_TAG_BYTES = 64e6;
/** In NewSubfileType: a mask of the full-size image. */
const MASK = 4;
/** A mask comes before or after the overviews, of which no file has more. */
const MOST_IMAGES = 24;

type Metadata = Partial<Record<string, unknown>>;

function heightUnitNamed(name: unknown): number | undefined {
  if (/^(m|met(er|re)s?)$/i.test(String(name))) return 1;
  if (/^(ft|f(oo|ee)t)$/i.test(String(name))) return FOOT;
  return /survey|us.?f|f\w*t.?us/i.test(String(name)) ? SURVEY_FOOT : undefined;
}

function unitsOf(image: GeoTIFFImage, metadata: Metadata, name: string, options: SourceOptions): StatedUnits {
  const keys = image.getGeoKeys() ?? {};
  const isGeographic = keys.GTModelTypeGeoKey === GEOGRAPHIC;
  if (isGeographic && !DEGREES.includes(keys.GeogAngularUnitsGeoKey ?? DEGREES[0])) {
    throw new InputError(`${name}: its angles are not in degrees. Reproject it, as gdalwarp does.`);
  }
  const code = isGeographic ? keys.GeographicTypeGeoKey : keys.ProjectedCSTypeGeoKey;
  const length = LENGTH_UNITS[keys.ProjLinearUnitsGeoKey] ?? keys.ProjLinearUnitSizeGeoKey ?? unitOfSystem(code);
  const height =
    LENGTH_UNITS[keys.VerticalUnitsGeoKey] ??
    heightUnitNamed(metadata.UNITTYPE) ??
    unitOfSystem(keys.VerticalCSTypeGeoKey);
  const projection = isGeographic || length ? undefined : options.sidecar(".prj");
  if (projection) return unitsOfProjection(projection.text);
  const { GeogSemiMajorAxisGeoKey: radius, GeogInvFlatteningGeoKey: inverse } = keys;
  const flattening = inverse > 1 ? 1 / inverse : 1 - (keys.GeogSemiMinorAxisGeoKey ?? radius) / radius;
  return {
    plan: isGeographic ? "deg" : length,
    height,
    ellipsoid: radius > 0 ? { radius, flattening } : undefined,
    isMercator: MERCATORS.includes(code) || namesMercator(`${keys.GTCitationGeoKey} ${keys.PCSCitationGeoKey}`),
    system:
      code && code !== USER_DEFINED ? `EPSG:${code}` : String(keys.GTCitationGeoKey ?? keys.GeogCitationGeoKey ?? ""),
  };
}

/** x = originX + column·stepX and y = originY + row·down, where `down` is negative if the first row is the north's. */
async function placementOf(image: GeoTIFFImage, name: string): Promise<number[] | undefined> {
  const matrix = await image.fileDirectory.loadValue("ModelTransformation");
  const scale = await image.fileDirectory.loadValue("ModelPixelScale");
  const tie = await image.fileDirectory.loadValue("ModelTiepoint");
  if (scale && tie) return [tie[3] - tie[0] * scale[0], tie[4] + tie[1] * scale[1], scale[0], -scale[1]];
  if (matrix && matrix[1] === 0 && matrix[4] === 0) return [matrix[3], matrix[7], matrix[0], matrix[5]];
  if (!matrix && !tie) return undefined;
  throw new InputError(`${name}: the grid is turned or warped. Resample it with north up, as gdalwarp does.`);
}

async function gridOf(
  image: GeoTIFFImage,
  name: string,
  options: SourceOptions,
): Promise<{ grid: Grid; takesCellSize?: boolean; isFromSouth?: boolean }> {
  const columns = image.getWidth();
  const rows = image.getHeight();
  checkSize(name, columns, rows);
  const placement = await placementOf(image, name);
  if (!placement) return gridOfImage(name, columns, rows, [".tfw", ".tifw"], options);
  const [originX, originY, stepX, down] = placement;
  const toCentre = image.getGeoKeys()?.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0 : 0.5;
  const south = originY + (toCentre + (down > 0 ? 0 : rows - 1)) * down;
  const grid = { columns, rows, west: originX + toCentre * stepX, south, stepX, stepY: Math.abs(down) };
  if (!gridSchema.safeParse(grid).success) {
    throw new InputError(`${name}: a cell can't measure ${stepX} × ${-down}. Resample it with north up.`);
  }
  return { grid, isFromSouth: down > 0 };
}

/** GDAL may mark the gaps in an image of its own, with a bit for each pixel. */
async function findMask(tiff: GeoTIFF): Promise<GeoTIFFImage | undefined> {
  for (let i = 0; i < MOST_IMAGES; i++) {
    const image = await tiff.getImage(i);
    if ((await image.fileDirectory.loadValue("NewSubfileType")) === MASK) return image;
    if (!image.fileDirectory.nextIFDByteOffset) return undefined;
  }
  return undefined;
}

async function elevationOf(source: ByteSource, tiff: GeoTIFF, options: SourceOptions): Promise<Elevation> {
  const { name } = source;
  const image = await tiff.getImage();
  const mask = await findMask(tiff);
  const { grid, takesCellSize, isFromSouth = false } = await gridOf(image, name, options);
  const bands = image.getSamplesPerPixel();
  if (bands >= 3 && image.getBitsPerSample() === 8) {
    throw new InputError(`${name}: this is a colour picture. Give a raster with one number for each cell.`);
  }
  if (bands > 1 && !hasAlpha(image)) options.warn(`${name}: it has ${bands} bands. The first is taken as the heights.`);
  const metadata: Metadata = (await image.getGDALMetadata(0)) ?? {};
  const scale = Number(metadata.SCALE ?? 1);
  const offset = Number(metadata.OFFSET ?? 0);
  const mark = Number.parseFloat((await image.fileDirectory.loadValue("GDAL_NODATA")) ?? "");
  // The mark is written in decimals, and must be rounded as the pixels were.
  const noData = image.getSampleFormat() === 3 && image.getBitsPerSample() === 32 ? Math.fround(mark) : mark;
  const valuesOf = await tiffRaster(source, image, isFromSouth);
  const maskOf = mask && (await tiffRaster(source, mask, isFromSouth));

  async function heights(place: ChunkPlace): Promise<Float64Array> {
    const chunk = await valuesOf(place);
    const shown = await maskOf?.(place);
    for (let i = 0; i < chunk.length; i++) {
      chunk[i] = shown && !shown[i] ? NaN : offset + scale * heightOrGap(chunk[i], noData);
    }
    return chunk;
  }

  const places = (): ChunkPlace[] => (image.isTiled ? chunksByQuarters(grid) : chunksFromNorth(grid));
  return { name, grid, takesCellSize, units: unitsOf(image, metadata, name, options), places, heights };
}

/** A directory is a count of its entries, the entries, and where the next one is. BigTIFF's fields are longer. */
async function requireDirectory(source: ByteSource, tiff: GeoTIFF): Promise<void> {
  const { firstIFDOffset, bigTiff, littleEndian } = tiff;
  const [countBytes, entryBytes] = bigTiff ? [8, 20] : [2, 12];
  const view = viewOf(await readExactly(source, firstIFDOffset, countBytes));
  const count = bigTiff ? Number(view.getBigUint64(0, littleEndian)) : view.getUint16(0, littleEndian);
  if (firstIFDOffset + countBytes + count * entryBytes + (bigTiff ? 8 : 4) > source.size) {
    throw cutShort(source.name, "it ends within its tags");
  }
}

export async function openGeoTiff(source: ByteSource, options: SourceOptions): Promise<Elevation> {
  const { name, size } = source;
  let hasPassedEnd = false;
  // The library reads ahead of what it needs, so a range that runs past the end is no fault in itself.
  async function fetchRange({ offset, length }: { offset: number; length: number }): Promise<ArrayBuffer> {
    if (offset >= size) throw cutShort(name, `it has ${size} bytes, and its tags lie at byte ${offset}`);
    if (length > MAX_TAG_BYTES) throw corrupt(name, `a tag claims ${length} bytes`);
    hasPassedEnd = offset + length > size;
    return new Uint8Array(await source.read(offset, length)).buffer;
  }
  const ranges = { fetch: (slices: { offset: number; length: number }[]) => Promise.all(slices.map(fetchRange)) };
  try {
    const tiff = await GeoTIFF.fromSource(ranges as Parameters<typeof GeoTIFF.fromSource>[0]);
    // Tags that the library loads later are read as little-endian, whatever the file is.
    tiff.parser.eager = true;
    await requireDirectory(source, tiff);
    return await elevationOf(source, tiff, options);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw hasPassedEnd ? cutShort(name, "it ends within its tags") : corrupt(name, "its tags can't be read");
  }
}
