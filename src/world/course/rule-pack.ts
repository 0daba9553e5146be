import * as z from "zod";
import { header } from "../parameters/fields.ts";

export const rulePackSchema = z.strictObject({ ...header("rules") });

export type RulePack = z.infer<typeof rulePackSchema>;
