import { seededRandom } from "../../src/math/random.ts";

export function profileOf(height: (s: number) => number, length: number, spacing: number) {
  const heights = Float64Array.from({ length: Math.round(length / spacing) + 1 }, (_, i) => height(i * spacing));
  return { name: "z", start: 0, spacing, heights };
}

/** A sum of sines with random phases, whose PSD is level·(n/0.1)^−waviness from `low` to `high` cycles/m. */
export function road(seed: number, { level = 256e-6, waviness = 2, low = 0.005, high = 3, waves = 600 } = {}) {
  const random = seededRandom(seed);
  const ratio = (high / low) ** (1 / waves);
  const sines = Array.from({ length: waves }, (_, i) => {
    const n = low * ratio ** (i + random());
    const power = level * (n / 0.1) ** -waviness * n * Math.log(ratio);
    return { rate: 2 * Math.PI * n, amplitude: Math.sqrt(2 * power), phase: 2 * Math.PI * random() };
  });
  return (s: number) =>
    sines.reduce((sum, { rate, amplitude, phase }) => sum + amplitude * Math.sin(rate * s + phase), 0);
}

/** Level ground with a few humps at random places. */
export function humps(seed: number, count: number, length: number) {
  const random = seededRandom(seed);
  const all = Array.from({ length: count }, () => [length * random(), 0.5 + 3 * random(), 0.05 + 0.1 * random()]);
  return (s: number) => all.reduce((sum, [at, width, top]) => sum + top * Math.exp(-(((s - at) / width) ** 2)), 0);
}

export function twoColumns({ heights, spacing }) {
  return [...heights].map((z, i) => `${(i * spacing).toFixed(4)} ${z.toFixed(6)}\n`).join("");
}

/** The w of the best line G ∝ n⁻ʷ through a PSD's means over half octaves, between two wavelengths. */
export function wavinessOf({ density, resolution }, shortest: number, longest: number) {
  const bands = Math.round(2 * Math.log2(longest / shortest));
  const edge = (band) => (longest / shortest) ** (band / bands) / longest;
  const points = Array.from({ length: bands }, (_, band) => {
    const values = density.slice(Math.ceil(edge(band) / resolution), Math.ceil(edge(band + 1) / resolution));
    const level = values.reduce((sum, value) => sum + value / values.length, 0);
    return [Math.log(edge(band + 0.5) / edge(bands / 2)), Math.log(level)];
  });
  return -points.reduce((sum, [x, y]) => sum + x * y, 0) / points.reduce((sum, [x]) => sum + x * x, 0);
}
