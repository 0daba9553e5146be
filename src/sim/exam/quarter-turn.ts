import { hypot } from "../../math/portable.ts";
import type { PlacedItem, QuarterTurn } from "../../world/course/items.ts";
import type { ItemRules } from "../../world/course/rule-pack.ts";
import { Boundary } from "./boundary.ts";
import { INDICATOR_LEFT, LINE_INCIDENT, watchEdges, watchStops, type ExaminerOf, type ItemJudge } from "./examiner.ts";
import type { Footprint } from "./footprint.ts";
import { moveLength } from "./motion.ts";

type Figures = ItemRules<"quarter-turn">;

interface Memory {
  signalJudged: boolean;
  signalling: boolean;
  isRound: boolean;
  /** Changes of direction so far, which tell one reverse from the next. */
  turns: number;
}

/** The heading from which the prompts treat the corner as taken, rad. */
const ROUND = 1.3;

export function judgeQuarterTurn(
  item: QuarterTurn & PlacedItem,
  { rules, prompts }: Figures,
  examiner: ExaminerOf<Figures>,
): ItemJudge<Memory> {
  const boundary = new Boundary(item);
  const [cornerX, cornerY] = item.innerCorner;
  const signalRule = rules["no-signal"];

  function watchCorner(footprint: Footprint): void {
    const rule = rules["inner-corner"];
    if (!rule) return;
    const overlap = boundary.overlap(footprint.shapes[rule.on]);
    const isAtCorner = overlap.amount > 0 && hypot(overlap.x - cornerX, overlap.y - cornerY) <= rule.limit;
    if (isAtCorner) examiner.ongoing(LINE_INCIDENT, "inner-corner", { x: cornerX, y: cornerY });
  }

  return {
    begin: () => ({ signalJudged: false, signalling: false, isRound: false, turns: 0 }),
    watch(memory, { observation, motion, footprint }) {
      const { indicator } = observation.controls;
      memory.signalling = indicator !== 0;
      memory.isRound = footprint.pose.heading > ROUND;
      if (signalRule && !memory.signalJudged && footprint.pose.heading > signalRule.limit) {
        memory.signalJudged = true;
        if (indicator !== INDICATOR_LEFT) examiner.event("no-signal");
      }
      watchCorner(footprint);
      watchEdges(examiner, rules, boundary, footprint);
      watchStops(examiner, rules.stop, motion);
      if (motion.turned) memory.turns++;
      if (!rules.reverse) examiner.requireDirection(1);
      else if (motion.direction < 0 && moveLength(motion) > rules.reverse.limit) {
        examiner.once(`reverse ${memory.turns}`, "reverse", { amount: moveLength(motion) });
      }
    },
    end(memory) {
      if (memory.signalling) examiner.event("signal-left-on");
      return true;
    },
    prompt({ isRound, signalling, signalJudged }) {
      if (isRound) return signalling ? prompts.cancel : prompts.leave;
      return signalRule && !signalling && !signalJudged ? prompts.signal : prompts.turn;
    },
  };
}
