import * as z from "zod";
import { placement } from "../parameters/fields.ts";

export const examSchema = z.strictObject({
  rules: z.string().describe("A shipped rule pack, or the path of one"),
  items: z.array(z.strictObject({ type: z.string(), ...placement })).min(1),
});

export type Exam = z.infer<typeof examSchema>;
