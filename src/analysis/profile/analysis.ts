/** All the figures of one profile. */
import { rootMeanSquare, withoutLine } from "../../math/fit.ts";
import { lengthOf, type Profile } from "../../world/profile/profile.ts";
import { detrended } from "./detrend.ts";
import { roughnessIndex } from "./iri.ts";
import { isoFit, welchSpectrum, type Band, type IsoFit, type Spectrum } from "./spectrum.ts";

export interface Analysis {
  profile: Profile;
  length: number;
  /** The longest wavelength in `roughness` and `rms`, m. */
  cutoff: number;
  roughness: Float64Array;
  rms: number;
  iri: number;
  segmentLength: number;
  iriBySegment: number[];
  spectrum: Spectrum;
  iso?: IsoFit;
  /** Why a figure may mislead. */
  cautions: string[];
}

const SEGMENT_LENGTHS = [20, 100, 1000];
const MOST_SEGMENTS = 100;
/** Beyond this, samples miss waves that the quarter car feels, m. */
const COARSEST_FOR_IRI = 0.31;
/** The quarter car's start shows in the index for about this far, m. */
const SHORTEST_FOR_IRI = 20;
/** No ground that is driven on has a larger RMS slope. */
const STEEPEST = 1;

function cautionsOn(profile: Profile, cutoff: number, iso?: IsoFit): string[] {
  const { spacing } = profile;
  const length = lengthOf(profile);
  const level = withoutLine(profile.heights);
  const slope = rootMeanSquare(level.subarray(1).map((height, i) => height - level[i])) / spacing;
  const cautions: [boolean, string][] = [
    [slope > STEEPEST, 'its slopes are over 45°. If its heights are not in metres, name their unit, as in "z (mm)".'],
    [spacing > COARSEST_FOR_IRI, "its samples are more than 0.3 m apart, so its IRI misses short waves."],
    [length < SHORTEST_FOR_IRI, `it is under ${SHORTEST_FOR_IRI} m long, which is too short for a sound IRI.`],
    [length < cutoff, `it is shorter than the cutoff of ${cutoff} m, so its RMS misses the longer waves.`],
    [
      2 * spacing >= cutoff,
      `its samples are too far apart to show any wave under ${cutoff} m, so its RMS means nothing.`,
    ],
    [!iso, "it covers too few of the wavelengths that are fitted to have a class."],
  ];
  return cautions.filter(([applies]) => applies).map(([, text]) => text);
}

/** `band` is what the spectrum's line is fitted to, in place of ISO 8608's. */
export function analyseProfile(profile: Profile, cutoff: number, band?: Band): Analysis {
  const length = lengthOf(profile);
  const roughness = detrended(profile, cutoff);
  const segmentLength = SEGMENT_LENGTHS.find((each) => length / each <= MOST_SEGMENTS) ?? Math.max(...SEGMENT_LENGTHS);
  const { whole: iri, segments: iriBySegment } = roughnessIndex(profile, segmentLength);
  const spectrum = welchSpectrum(profile);
  const iso = isoFit(spectrum, band);
  const rms = rootMeanSquare(roughness);
  const cautions = cautionsOn(profile, cutoff, iso);
  return { profile, length, cutoff, roughness, rms, iri, segmentLength, iriBySegment, spectrum, iso, cautions };
}
