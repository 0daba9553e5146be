/** Finds the shift, the scale and the direction that lay one profile on another, if any do. */
import { dot } from "../../math/fit.ts";
import { exp, log } from "../../math/portable.ts";
import { FOOT } from "../../math/scalar.ts";
import { correlation, sharedSlopes, sharedStretch, significance, type Overlay, type SlopeReader } from "./likeness.ts";
import { LEAST_OVERLAP, Slider } from "./slide.ts";

export interface Fit extends Overlay {
  /** The length on A over which heights were averaged. */
  cell: number;
  /** Of the slopes. */
  correlation: number;
}

/** Every scale between this and its inverse is tried. */
export const WIDEST_SCALE = 4;
/** These, and their inverses, are also tried in fine cells, which finds a short piece of a long course. */
const LIKELY_SCALES = [2, 1 / FOOT, 12 / FOOT, 100, 1000];
/** Cells in the shorter profile. Coarse ones find a course of which only the hills were copied. */
const SWEEP_CELLS = [64, 384];
const LIKELY_CELLS = [64, 256, 1024, 4096];
/** The longer profile has at most this many times those cells. */
const SWEEP_STRETCH = 8;
const LIKELY_STRETCH = 32;
const KEPT_PER_SWEEP = 6;
const FINEST_CELLS = 16_384;
/** A fit is refined by moves of half a cell, then by this many halvings of that. */
const HALVINGS = 6;
const MOVES_PER_HALVING = 8;

/** The best of some 10⁶ unrelated overlays stands about 5 standard deviations above chance. */
const LEAST_SIGNIFICANCE = 6.5;
const LEAST_CORRELATION = 0.5;
/** A simple shape, such as one hill, gives no statistics. It matches if this much of both agrees this well. */
const WHOLE_SHAPE = { share: 0.95, correlation: 0.99 };
/** A plainer account is taken if its misfit, 1 − r, is within this factor and this margin of the best one's. */
const PLAINER = { factor: 1.1, margin: 0.002, overlap: 0.8 };

export class Aligner {
  private readonly a: SlopeReader;
  private readonly b: SlopeReader;
  private readonly slider: Slider;

  constructor(a: SlopeReader, b: SlopeReader) {
    this.a = a;
    this.b = b;
    this.slider = new Slider(a, b);
  }

  /** Undefined when no overlay is better than chance. */
  align(): Fit | undefined {
    const [best] = [...this.likelyFits(), ...SWEEP_CELLS.flatMap((cells) => this.sweep(cells))]
      .map((fit) => ({ fit, evidence: this.evidence(fit) }))
      .sort((one, other) => other.evidence - one.evidence);
    if (!best || best.evidence < LEAST_SIGNIFICANCE) return undefined;
    return this.plainest(this.sharpened(best.fit));
  }

  private shorter(scale: number): number {
    return Math.min(this.a.length, this.b.length / scale);
  }

  private overlap(overlay: Overlay): number {
    const [from, to] = sharedStretch(this.a.length, this.b.length, overlay);
    return to - from;
  }

  private cellFor(scale: number, cells: number, stretch: number): number {
    const { a, b } = this;
    const longer = Math.max(a.length, b.length / scale);
    return Math.max(this.shorter(scale) / cells, longer / (cells * stretch), a.spacing, b.spacing / scale);
  }

  private likelyFits(): Fit[] {
    const scales = [1, this.b.length / this.a.length, ...LIKELY_SCALES.flatMap((scale) => [scale, 1 / scale])];
    return scales.flatMap((scale) => {
      const cells = new Set(LIKELY_CELLS.map((count) => this.cellFor(scale, count, LIKELY_STRETCH)));
      return [...cells].flatMap((cell) => this.slider.slide(scale, cell)).map((trial) => this.refined(trial, true));
    });
  }

  /** Neighbouring scales differ by two cells over the shorter profile, so one of them is right to half a cell. */
  private sweep(cells: number): Fit[] {
    const steps = Math.ceil((log(WIDEST_SCALE) * cells) / 2);
    return Array.from({ length: 2 * steps + 1 }, (_, i) => exp((2 * (i - steps)) / cells))
      .flatMap((scale) => this.slider.slide(scale, this.cellFor(scale, cells, SWEEP_STRETCH)))
      .sort((one, other) => other.score - one.score)
      .slice(0, KEPT_PER_SWEEP)
      .map((trial) => this.refined(trial, true));
  }

  private fitOf({ offset, rate }: Overlay, cell: number): Fit {
    const isEnough = this.overlap({ offset, rate }) >= LEAST_OVERLAP * this.shorter(Math.abs(rate));
    const slopes = isEnough ? sharedSlopes(this.a, this.b, { offset, rate }, cell) : undefined;
    return { offset, rate, cell, correlation: slopes ? correlation(...slopes) : -1 };
  }

  /** Climbs to the nearest peak, by shifting B and by stretching it about the middle of the overlap. */
  private refined(start: Overlay & { cell: number }, mayStretch: boolean): Fit {
    const { cell } = start;
    const [from, to] = sharedStretch(this.a.length, this.b.length, start);
    let best = this.fitOf(start, cell);
    for (let halving = 0, move = (cell * start.rate) / 2; halving < HALVINGS; halving++, move /= 2) {
      for (let moves = 0; moves < MOVES_PER_HALVING; moves++) {
        const before = best;
        for (const shift of [move, -move]) {
          const stretch = shift / (to - from);
          const rivals = [{ offset: before.offset + shift, rate: before.rate }];
          if (mayStretch)
            rivals.push({ offset: before.offset - (stretch * (from + to)) / 2, rate: before.rate + stretch });
          for (const rival of rivals.map((overlay) => this.fitOf(overlay, cell))) {
            if (rival.correlation > best.correlation) best = rival;
          }
        }
        // What is no match after the first, largest moves won't become one.
        if (best.correlation < LEAST_CORRELATION / 2) return best;
        if (best === before) break;
      }
    }
    return best;
  }

  private evidence(fit: Fit): number {
    const { a, b } = this;
    const slopes = sharedSlopes(a, b, fit, fit.cell);
    if (!slopes || fit.correlation < LEAST_CORRELATION) return 0;
    const holdsAll = (reader: SlopeReader, shared: Float64Array, cell: number): boolean => {
      const all = reader.slopes(0, cell, Math.floor(reader.length / cell));
      return dot(shared, shared) >= WHOLE_SHAPE.share * dot(all, all);
    };
    const isWholeShape =
      fit.correlation >= WHOLE_SHAPE.correlation &&
      holdsAll(a, slopes[0], fit.cell) &&
      holdsAll(b, slopes[1], fit.cell * Math.abs(fit.rate));
    return significance(...slopes) + (isWholeShape ? LEAST_SIGNIFICANCE + fit.correlation : 0);
  }

  /** Refines in ever shorter cells, for as long as the profiles still agree in them. */
  private sharpened(fit: Fit): Fit {
    const cell = Math.max(fit.cell / 2, this.cellFor(Math.abs(fit.rate), FINEST_CELLS, LIKELY_STRETCH));
    if (cell > fit.cell / Math.SQRT2) return fit;
    const finer = this.refined({ ...fit, cell }, true);
    return finer.correlation >= Math.max(LEAST_CORRELATION, 0.9 * fit.correlation) ? this.sharpened(finer) : fit;
  }

  /** A symmetric hill fits as well reversed, and a lone step at any scale. Neither is worth an alarm. */
  private plainest(fit: Fit): Fit {
    const scale = Math.abs(fit.rate);
    const unscaled = this.slider.slide(1, this.cellFor(1, this.shorter(scale) / fit.cell, LIKELY_STRETCH));
    const forward = fit.rate < 0 ? this.slider.slide(scale, fit.cell).slice(0, 1) : [];
    const allowedMisfit = PLAINER.factor * (1 - fit.correlation) + PLAINER.margin;
    const plainer = [
      ...unscaled.map((trial) => this.refined(trial, false)),
      ...forward.map((trial) => this.refined(trial, true)),
    ].find((rival) => {
      return 1 - rival.correlation <= allowedMisfit && this.overlap(rival) >= PLAINER.overlap * this.overlap(fit);
    });
    return plainer ?? fit;
  }
}
