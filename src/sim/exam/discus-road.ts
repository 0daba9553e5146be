import { insidePolygon, toLocal } from "../../math/plane.ts";
import type { DiscusRoad, PlacedItem } from "../../world/course/items.ts";
import type { ItemRules } from "../../world/course/rule-pack.ts";
import { Boundary, distanceToOutline } from "./boundary.ts";
import { watchEdges, type ExaminerOf, type ItemJudge } from "./examiner.ts";
import type { Footprint } from "./footprint.ts";

type Figures = ItemRules<"discus-road">;

const CONTACT_RULES = ["disc-grazed", "disc-run-over"] as const;

export function judgeDiscusRoad(
  item: DiscusRoad & PlacedItem,
  { rules, prompts }: Figures,
  examiner: ExaminerOf<Figures>,
): ItemJudge<{ passed: number }> {
  const { discs, discRadius } = item;
  const boundary = new Boundary(item);

  function watchContact(disc: number, footprint: Footprint): void {
    const [x, y] = discs[disc];
    for (const name of CONTACT_RULES) {
      const rule = rules[name];
      if (!rule) continue;
      for (const shape of footprint.shapes[rule.on]) {
        const amount = insidePolygon(shape, x, y) ? discRadius : discRadius - distanceToOutline(shape, x, y);
        if (amount > rule.limit) examiner.once(`disc ${disc}`, name, { amount, x, y });
      }
    }
  }

  return {
    begin: () => ({ passed: 0 }),
    watch(memory, { footprint }) {
      const { pose, dimensions } = footprint;
      watchEdges(examiner, rules, boundary, footprint);
      examiner.requireDirection(1);
      discs.forEach(([x], disc) => {
        if (Math.abs(x - pose.x) < dimensions.length + discRadius) watchContact(disc, footprint);
      });
      const next = discs.at(memory.passed);
      if (!next || pose.x + dimensions.wheelbase / 2 < next[0]) return;
      // A disc that lies under a wheel's track is run over. One wholly outside it is missed.
      const isOutside = Math.abs(toLocal(pose, next)[1]) > dimensions.frontTrack / 2 + discRadius;
      if (isOutside) examiner.once(`disc ${memory.passed}`, "disc-missed", { x: next[0], y: next[1] });
      memory.passed++;
    },
    end: () => true,
    prompt: (memory) => (memory.passed < discs.length ? prompts.straddle : prompts.leave),
  };
}
