/** The reports of `profile analyse` and `profile compare`. */
import { analyseProfile } from "../../src/analysis/profile/analysis.ts";
import type { Match } from "../../src/analysis/profile/comparison.ts";
import { FIRST_SOUND_VALUE } from "../../src/analysis/profile/spectrum.ts";
import { mean } from "../../src/math/fit.ts";
import type { Profile } from "../../src/world/profile/profile.ts";
import { classEnd, ISO_BAND, ISO_CLASSES } from "../../src/world/profile/standards.ts";
import { markup, page, section, table, type Markup } from "./page.ts";
import { plot, type Line } from "./plot.ts";
import { figureRows, findings, isAltered, MILLIMETRES, type Named } from "./profile-wording.ts";

const DISTANCE = { label: "Distance (m)" };
/** The spectrum is drawn as the means of twelfths of an octave. */
const BAND_RATIO = 2 ** (1 / 12);
/** Far under class A. A plane's spectrum is drawn here, m³. */
const LEAST_DENSITY = 1e-13;

function along(name: string, { start, spacing }: Profile, values: Float64Array, factor = 1): Line {
  return { name, x: values.map((_, i) => start + i * spacing), y: values.map((value) => value * factor) };
}

function heightPlot(tracks: readonly Named[]): Markup {
  const lines = tracks.map(({ name, analysis: { profile } }) => along(name, profile, profile.heights));
  return plot({ x: DISTANCE, y: { label: "Height (m)" }, lines });
}

function roughnessSection(tracks: readonly Named[]): Markup {
  const lines = tracks.map(({ name, analysis }) => along(name, analysis.profile, analysis.roughness, MILLIMETRES));
  const note = `The heights without waves longer than ${tracks[0].analysis.cutoff} m.`;
  return section("Roughness", note, plot({ x: DISTANCE, y: { label: "Height (mm)" }, lines }));
}

function spectrumLine({ name, analysis }: Named): Line {
  const { density, resolution } = analysis.spectrum;
  const line = { name, x: [] as number[], y: [] as number[] };
  for (let low = FIRST_SOUND_VALUE, end; low < density.length; low = end) {
    end = Math.min(Math.ceil(low * BAND_RATIO), density.length);
    line.x.push(((low + end - 1) / 2) * resolution);
    line.y.push(Math.max(mean(density.subarray(low, end)), LEAST_DENSITY));
  }
  return line;
}

function spectrumSection(tracks: readonly Named[]): Markup {
  const x = [ISO_BAND.low, ISO_BAND.high];
  const guides = ISO_CLASSES.map((name) => {
    return { name, x, y: x.map((frequency) => classEnd(name) * (ISO_BAND.reference / frequency) ** 2) };
  });
  const spectra = plot({
    x: { label: "Spatial frequency (cycles/m)", logarithmic: true, including: [ISO_BAND.low / 2, ISO_BAND.high] },
    y: { label: "Displacement PSD (m³)", logarithmic: true, including: guides.flatMap(({ y }) => y) },
    lines: tracks.map(spectrumLine),
    guides,
    height: 480,
  });
  return section("Spectrum", "By Welch's method. Each dashed line is the top of an ISO 8608 class.", spectra);
}

/** None when no track has two segments. */
function indexSections(tracks: readonly Named[]): Markup[] {
  if (tracks.every(({ analysis }) => analysis.iriBySegment.length < 2)) return [];
  const lines = tracks.map(({ name, analysis: { profile, iriBySegment, segmentLength } }) => ({
    name,
    x: iriBySegment.flatMap((_, i) => [i, i + 1].map((edge) => profile.start + edge * segmentLength)),
    y: iriBySegment.flatMap((iri) => [iri, iri]),
  }));
  const lengths = [...new Set(tracks.map(({ analysis }) => analysis.segmentLength))].join(" or ");
  const steps = plot({ x: DISTANCE, y: { label: "IRI (m/km)", including: [0] }, lines });
  return [section("IRI along the track", `For each ${lengths} m.`, steps)];
}

function figures(tracks: readonly Named[]): Markup {
  const cautions = tracks.flatMap(({ name, analysis }) => analysis.cautions.map((text) => `${name}: ${text}`));
  return markup`${table(figureRows(tracks))}${cautions.map((text) => markup`<p class="note">${text}</p>`)}`;
}

export function analysisReport(file: string, tracks: readonly Named[]): string {
  return page("Profile analysis", file, [
    figures(tracks),
    section("Profile", "The heights as measured.", heightPlot(tracks)),
    roughnessSection(tracks),
    spectrumSection(tracks),
    ...indexSections(tracks),
  ]);
}

function alignedSections(match: Match, cutoff: number): Markup[] {
  const tracks = [
    { name: "A", analysis: analyseProfile(match.a, cutoff) },
    { name: "B, aligned", analysis: analyseProfile(match.b, cutoff) },
  ];
  const note =
    "The stretch that they share, with B brought to A's direction, size and mean height. So are the plots below.";
  const lines = [along("B − A", match.a, match.difference, MILLIMETRES)];
  const difference = plot({ x: DISTANCE, y: { label: "B − A (mm)", including: [-1, 1] }, lines });
  return [
    section("Aligned", note, markup`${heightPlot(tracks)}${figures(tracks)}`),
    section("Difference", "B's height over A's.", difference),
    roughnessSection(tracks),
    spectrumSection(tracks),
    ...indexSections(tracks),
  ];
}

export function comparisonReport(a: Named, b: Named, match?: Match): string {
  const tracks = [
    { ...a, name: "A" },
    { ...b, name: "B" },
  ];
  const said = findings(a.analysis.profile, b.analysis.profile, match).map((text) => markup`<p>${text}</p>`);
  const fromStart = tracks.map(({ name, analysis: { profile } }) => {
    return along(
      name,
      { ...profile, start: 0 },
      profile.heights.map((height) => height - profile.heights[0]),
    );
  });
  const given = plot({ x: DISTANCE, y: { label: "Height (m)" }, lines: fromStart });
  return page("Profile comparison", `A is ${a.name}. B is ${b.name}.`, [
    markup`<div class="verdict${!match || isAltered(match) ? " alarm" : ""}">${said}</div>`,
    section("As given", "Each whole profile, measured from its own first sample.", markup`${given}${figures(tracks)}`),
    ...(match ? alignedSections(match, a.analysis.cutoff) : [spectrumSection(tracks)]),
  ]);
}
