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
