import type { OneSideBridge, PlacedItem } from "../../world/course/items.ts";
import type { ItemRules } from "../../world/course/rule-pack.ts";
import type { ExaminerOf, ItemJudge } from "./examiner.ts";

type Figures = ItemRules<"one-side-bridge">;

interface Memory {
  /** How each wheel is faring on its beam, in the order of `wheelMounts`. */
  wheels: Record<number, "riding" | "off" | undefined>;
  /** Beams that the rear axle has left behind. */
  passed: number;
}

export function judgeOneSideBridge(
  item: OneSideBridge & PlacedItem,
  { prompts }: Figures,
  examiner: ExaminerOf<Figures>,
): ItemJudge<Memory> {
  const { beams, beamHeight } = item;
  const steps = [prompts.leftBeam, prompts.rightBeam, prompts.leave];
  return {
    begin: () => ({ wheels: {}, passed: 0 }),
    watch(memory, { observation, footprint }) {
      examiner.requireDirection(1);
      memory.passed = beams.filter((beam) => footprint.pose.x > beam.end).length;
      footprint.wheels.forEach(({ x, y }, wheel) => {
        // Wheels come in pairs, left before right, and so do the beams.
        const beam = beams[wheel % 2];
        const state = memory.wheels[wheel];
        if (x < beam.start || x > beam.end || state === "off") return;
        const rise = observation.wheels[wheel].groundHeight - observation.wheels[wheel + beam.side].groundHeight;
        memory.wheels[wheel] = rise > beamHeight / 2 ? "riding" : "off";
        if (memory.wheels[wheel] === "riding") return;
        if (state === "riding") examiner.event("dropped-off", { amount: beam.end - x, x, y });
        else examiner.event("beam-missed", { amount: Math.abs(y - beam.y), x, y });
      });
    },
    end: () => true,
    prompt: (memory) => steps[memory.passed],
  };
}
