import { describe, expect, it } from "vitest";
import { createJudge } from "../../../src/sim/exam/judge.ts";
import { hillStart, MANOEUVRES, parallelPark, quarterTurn, reverseBay, sCurve } from "./manoeuvres.ts";
import { Puppet } from "./puppet.ts";

function driveAll(puppet, options = {}) {
  for (const item of puppet.course.items) MANOEUVRES[item.type](puppet, item, options[item.type]);
  return puppet.finish();
}

const rulesOf = ({ faults }) => faults.map((fault) => fault.rule);

/** The English prompts that a run shows, in order. */
function promptsOf(puppet, drive) {
  const prompts = [];
  puppet.afterTick = () => {
    const { en } = puppet.judge.status().prompt;
    if (en !== prompts.at(-1)) prompts.push(en);
  };
  drive(puppet);
  return prompts;
}

describe("lawful driving", () => {
  it.each(["trainer", "bmw-320i"])(
    "passes the field test with 100 in %s, after a long wait at the start",
    (vehicle) => {
      const puppet = new Puppet("field-test", { vehicle, practice: false }).wait(60);
      expect(driveAll(puppet)).toMatchObject({ score: 100, faults: [], finished: true, passed: true, ended: true });
    },
  );

  it("may stop between items, and before the first reverse", () => {
    const puppet = new Puppet("reverse-bay").move(10).wait(10).move(12).wait(10).move(-0.05);
    puppet.move(-0.03);
    expect(puppet.judge.status().faults).toEqual([]);
  });

  it("lets an automatic drive straight over the hill, and not a manual", () => {
    expect(new Puppet("hill-start", { vehicle: "trainer-auto" }).finish()).toMatchObject({ score: 100, passed: true });
    expect(rulesOf(new Puppet("hill-start").finish())).toEqual(["hill-start/far-from-stop-line"]);
  });

  it("lets a driver pause short of the hill's line and creep up to it", () => {
    const puppet = new Puppet("hill-start");
    const { stopLine } = puppet.item;
    puppet.approach(puppet.item, -0.6).to(stopLine - puppet.car.front - 1);
    puppet.wait(1.5).move(1).set({ handbrake: 1 }).wait(3).set({ handbrake: 0 });
    expect(puppet.exit().finish().faults).toEqual([]);
  });
});

describe("the score", () => {
  const twentyOff = { "parallel-park": { signal: 0 }, "quarter-turn": { cancel: false } };

  it("passes at the pass mark", () => {
    const status = driveAll(new Puppet("field-test", { practice: false }), twentyOff);
    expect(status).toMatchObject({ score: 80, finished: true, passed: true });
    expect(status.faults.map((fault) => fault.item)).toEqual([1, 2]);
  });

  it("ends an exam at the fault that takes it under the pass mark", () => {
    const options = { ...twentyOff, "s-curve": { midway: (puppet) => puppet.wait(3) } };
    const status = driveAll(new Puppet("field-test", { practice: false }), options);
    expect(status).toMatchObject({ score: 75, finished: false, passed: false, ended: true, item: 3 });
  });

  it("goes on in practice, and never goes under 0", () => {
    const options = { "reverse-bay": { pastLine: -0.5 }, "s-curve": { inward: 1 } };
    const status = driveAll(new Puppet("field-test"), options);
    expect(rulesOf(status)).toEqual(["reverse-bay/control-line", "s-curve/on-line"]);
    expect(status).toMatchObject({ score: 0, finished: true, passed: false });
  });

  it("isn't a pass before the finish", () => {
    expect(new Puppet("s-curve").move(5).judge.status()).toMatchObject({ score: 100, passed: false, ended: false });
  });
});

describe("a fault", () => {
  it("gives the incident's full size, and the corner at fault", () => {
    const puppet = new Puppet("reverse-bay");
    const { bay } = puppet.item;
    const [fault] = reverseBay(puppet, puppet.item, { endGap: -0.115 }).finish().faults;
    expect(fault.message).toEqual({ en: "The body went 12 cm over a line.", zh: "车身出线 12 厘米。" });
    expect(fault.y).toBeCloseTo(bay.minY - 0.115, 3);
    expect(fault.x).toBeGreaterThan(bay.minX);
    expect(fault.x).toBeLessThan(bay.maxX);
  });

  it("is charged for each separate stop", () => {
    const puppet = new Puppet("s-curve");
    const midway = () => puppet.wait(4).move(0.1).wait(2.5).move(-0.05).move(0.05);
    const { faults } = sCurve(puppet, puppet.item, { midway }).finish();
    expect(faults.map(({ message }) => message.en.slice(0, 22))).toEqual([
      "You stopped for 4 s. K",
      "You stopped for 2.5 s.",
    ]);
  });

  it.each([
    ["s-curve", "midway"],
    ["reverse-bay", "whileReversing"],
  ])("for a stall in %s isn't also a stop", (type, when) => {
    const stall = (puppet) => {
      puppet.engineRunning = 0;
      puppet.wait(5).engineRunning = 1;
      puppet.wait(3);
    };
    const { faults } = driveAll(new Puppet(type), { [type]: { [when]: stall } });
    expect(faults).toMatchObject([{ rule: "stall", points: 10, message: { en: "The engine stalled." } }]);
  });

  it("is judged on the outline that its rule names", () => {
    // The bumper's corner swings out further than the front tyre does.
    const run = (set) => driveAll(new Puppet("quarter-turn", { set }), { "quarter-turn": { outerGap: 0.05 } });
    expect(rulesOf(run({}))).toEqual([]);
    expect(rulesOf(run({ "rules.items.quarter-turn.rules.on-line.on": "body" }))).toEqual(["quarter-turn/on-line"]);
  });
});

describe("the route", () => {
  it("fails a shunt on the way into a bay, once", () => {
    const puppet = new Puppet("parallel-park");
    parallelPark(puppet, puppet.item, { beforeReversing: () => puppet.move(1).move(-1) });
    expect(rulesOf(puppet.finish())).toEqual(["wrong-route"]);
  });

  it("fails a reverse bay that is left after one parking", () => {
    const puppet = new Puppet("reverse-bay");
    const quarter = (3.7 * Math.PI) / 2;
    const turnAt = (puppet.item.bay.minX + puppet.item.bay.maxX) / 2 + 3.7;
    puppet.to(puppet.item.farLine).to(turnAt);
    puppet.move(-quarter, -1 / 3.7).move(-3.6);
    puppet.move(3.6).move(quarter, -1 / 3.7);
    expect(puppet.finish().faults).toMatchObject([
      { rule: "skipped-item", item: 0, message: { en: "You didn't complete this item: Reverse bay." } },
    ]);
  });

  it("picks practice up again after a short cut over the lawn, and judges the rest", () => {
    const puppet = new Puppet("field-test");
    const hill = puppet.course.items[4];
    puppet.follow([[-10, 0], [-10, 25], [60, 25], hill.approach.at(-60)], hill.frame.heading);
    hillStart(puppet, hill, { handbrake: 0 });
    const status = puppet.finish();
    expect(rulesOf(status)).toEqual(["left-course", "hill-start/no-handbrake"]);
    expect(status.finished).toBe(true);
  });

  it("ends an exam for a driver who drives away from it", () => {
    const puppet = new Puppet("hill-start", { practice: false }).move(20, 0.1);
    expect(puppet.judge.status()).toMatchObject({ ended: true, finished: false, faults: [{ rule: "left-course" }] });
  });
});

describe("guidance", () => {
  it("takes a newcomer through the reverse bay, step by step", () => {
    const prompts = promptsOf(new Puppet("reverse-bay"), (puppet) => driveAll(puppet.wait(1)));
    const expected = [/move off/, /Next item: Reverse bay/, /past the bay/, /Turn fully right/, /You are in/];
    expected.push(/out to the left/, /Turn fully left/, /out to the right/, /finish line/, /You passed/);
    expect(prompts).toEqual(expected.map((words) => expect.stringMatching(words)));
  });

  it("asks for the indicator before the quarter turn, and to cancel it after", () => {
    const prompts = promptsOf(new Puppet("quarter-turn"), (puppet) => quarterTurn(puppet, puppet.item));
    expect(prompts.join(" ")).toMatch(/Signal left.*Turn fully left.*indicator off/);
  });

  it("names the speed on the run-up to the limited door", () => {
    expect(new Puppet("limited-door").move(5).judge.status().prompt.en).toMatch(/over 20 km\/h/);
  });

  it("counts the hill's 30 s down from the stop, and only then", () => {
    const puppet = new Puppet("hill-start");
    puppet.approach(puppet.item, -0.6).to(puppet.item.stopLine - puppet.car.front);
    expect(puppet.judge.status().timeLeft).toBeNull();
    expect(puppet.wait(12).judge.status().timeLeft).toBe(18);
    expect(puppet.move(1).judge.status().timeLeft).toBeNull();
  });
});

describe("the judge's state", () => {
  const options = {
    "parallel-park": { signal: 0, beforeReversing: (p) => p.wait(3) },
    "hill-start": { rollBack: 0.2 },
  };

  it("carries on in a new judge from a JSON copy, at any moment", () => {
    const unbroken = new Puppet("field-test");
    const handedOn = new Puppet("field-test");
    handedOn.afterTick = () => {
      if (handedOn.tick % 97 !== 0) return;
      const state = JSON.parse(JSON.stringify(handedOn.judge.state));
      handedOn.judge = Object.assign(createJudge(handedOn.setup, handedOn.course), { state });
    };
    const status = driveAll(unbroken, options);
    expect(status.faults).toHaveLength(3);
    expect(driveAll(handedOn, options)).toEqual(status);
    expect(handedOn.judge.state).toEqual(unbroken.judge.state);
  });

  it("doesn't reach into a status that has been given out", () => {
    const puppet = new Puppet("s-curve").move(20).wait(2.5);
    const status = puppet.judge.status();
    const copy = structuredClone(status);
    puppet.wait(5);
    expect(puppet.judge.status().faults).not.toEqual(copy.faults);
    expect(status).toEqual(copy);
  });
});
