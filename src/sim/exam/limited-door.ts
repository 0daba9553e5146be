import { fromLocal } from "../../math/plane.ts";
import type { LimitedDoor, PlacedItem } from "../../world/course/items.ts";
import type { ItemRules } from "../../world/course/rule-pack.ts";
import { watchPoles, type ExaminerOf, type ItemJudge } from "./examiner.ts";
import { filledIn } from "./wording.ts";

type Figures = ItemRules<"limited-door">;

export function judgeLimitedDoor(
  item: LimitedDoor & PlacedItem,
  { prompts }: Figures,
  examiner: ExaminerOf<Figures>,
): ItemJudge<{ passed: number }> {
  const { gates, gateWidth, leastSpeed } = item;
  const runUp = filledIn(prompts.runUp, { amount: leastSpeed });
  const through = filledIn(prompts.gates, { amount: leastSpeed });
  return {
    begin: () => ({ passed: 0 }),
    watch(memory, { observation, footprint }) {
      const { front, rear } = footprint.dimensions;
      watchPoles(examiner, item.poles, observation.touched);
      examiner.requireDirection(1);
      const next = gates.at(memory.passed);
      if (!next) return;
      // Speed counts from the front bumper's reaching the first gate until the vehicle's middle is through the last.
      const speed = Math.max(0, observation.readings.speed);
      const isTimed = footprint.pose.x + front > gates[0][0];
      if (isTimed && speed < leastSpeed) examiner.once("speed", "too-slow", { amount: speed });
      const [x, y] = fromLocal(footprint.pose, [(front + rear) / 2, 0]);
      if (x < next[0]) return;
      if (Math.abs(y - next[1]) > gateWidth / 2) examiner.event("gate-missed");
      memory.passed++;
    },
    end: () => true,
    prompt: ({ passed }) => (passed === 0 ? runUp : passed < gates.length ? through : prompts.leave),
    approachPrompt: runUp,
  };
}
