/** The peer: Jolt's wheeled vehicle on a flat floor. Jolt's y is up, and this car faces along z with x to its left. */
import type JoltModule from "jolt-physics";
import { InputError } from "../../src/world/parameters/input-error.ts";
import { TICK } from "../../src/world/snapshot.ts";
import { CIRCLE, type CirclingCar } from "./circling.ts";

type Jolt = typeof JoltModule;

const LAYER = { floor: 0, car: 1, count: 2 };
/** The trainer's size and mass, in m and kg. */
const CAR = {
  halfLength: 2.2,
  halfWidth: 0.85,
  halfHeight: 0.2,
  wheelbase: 2.6,
  track: 1.46,
  mass: 1220,
  wheelRadius: 0.3,
};
const FLOOR_HALF_SIDE = 500;
const DROP_HEIGHT = 1;

async function loadJolt(): Promise<Jolt> {
  try {
    const { default: initialise } = await import("jolt-physics");
    return await initialise();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new InputError('The car benchmark needs Jolt beside Skidpad. Add it with "npm install jolt-physics".');
  }
}

function createWorld(jolt: Jolt): JoltModule.JoltInterface {
  const pairs = new jolt.ObjectLayerPairFilterTable(LAYER.count);
  pairs.EnableCollision(LAYER.floor, LAYER.car);
  const broadPhase = new jolt.BroadPhaseLayerInterfaceTable(LAYER.count, LAYER.count);
  for (const layer of [LAYER.floor, LAYER.car])
    broadPhase.MapObjectToBroadPhaseLayer(layer, new jolt.BroadPhaseLayer(layer));
  const settings = new jolt.JoltSettings();
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = broadPhase;
  settings.mObjectVsBroadPhaseLayerFilter = new jolt.ObjectVsBroadPhaseLayerFilterTable(
    broadPhase,
    LAYER.count,
    pairs,
    LAYER.count,
  );
  return new jolt.JoltInterface(settings);
}

function addBodies(jolt: Jolt, system: JoltModule.PhysicsSystem): JoltModule.Body {
  const bodies = system.GetBodyInterface();
  const level = new jolt.Quat(0, 0, 0, 1);
  const slab = new jolt.BoxShape(new jolt.Vec3(FLOOR_HALF_SIDE, 1, FLOOR_HALF_SIDE));
  const floor = new jolt.BodyCreationSettings(
    slab,
    new jolt.RVec3(0, -1, 0),
    level,
    jolt.EMotionType_Static,
    LAYER.floor,
  );
  floor.mFriction = 1;
  bodies.CreateAndAddBody(floor, jolt.EActivation_DontActivate);

  const box = new jolt.BoxShape(new jolt.Vec3(CAR.halfWidth, CAR.halfHeight, CAR.halfLength));
  const start = new jolt.RVec3(0, DROP_HEIGHT, 0);
  const chassis = new jolt.BodyCreationSettings(box, start, level, jolt.EMotionType_Dynamic, LAYER.car);
  chassis.mOverrideMassProperties = jolt.EOverrideMassProperties_CalculateInertia;
  chassis.mMassPropertiesOverride.mMass = CAR.mass;
  chassis.mAllowSleeping = false;
  const body = bodies.CreateBody(chassis);
  bodies.AddBody(body.GetID(), jolt.EActivation_Activate);
  return body;
}

/** Front-wheel drive and two anti-roll bars, like the trainer. The engine, gearbox and tyres are Jolt's defaults. */
function vehicleSettings(jolt: Jolt): JoltModule.VehicleConstraintSettings {
  const settings = new jolt.VehicleConstraintSettings();
  for (const [axle, z] of [CAR.wheelbase / 2, -CAR.wheelbase / 2].entries()) {
    for (const x of [CAR.track / 2, -CAR.track / 2]) {
      const wheel = new jolt.WheelSettingsWV();
      wheel.mPosition = new jolt.Vec3(x, 0, z);
      wheel.mRadius = CAR.wheelRadius;
      wheel.mMaxSteerAngle = axle === 0 ? CIRCLE.steer : 0;
      settings.mWheels.push_back(wheel);
    }
    const bar = new jolt.VehicleAntiRollBar();
    bar.mLeftWheel = 2 * axle;
    bar.mRightWheel = 2 * axle + 1;
    settings.mAntiRollBars.push_back(bar);
  }
  const differential = new jolt.VehicleDifferentialSettings();
  differential.mLeftWheel = 0;
  differential.mRightWheel = 1;
  const controller = new jolt.WheeledVehicleControllerSettings();
  controller.mDifferentials.push_back(differential);
  settings.mController = controller;
  return settings;
}

export async function createJoltCar(): Promise<CirclingCar> {
  const jolt = await loadJolt();
  const world = createWorld(jolt);
  const system = world.GetPhysicsSystem();
  const body = addBodies(jolt, system);
  const vehicle = new jolt.VehicleConstraint(body, vehicleSettings(jolt));
  // A ray for each wheel is the quickest of Jolt's ways to find the ground.
  vehicle.SetVehicleCollisionTester(new jolt.VehicleCollisionTesterRay(LAYER.car));
  system.AddConstraint(vehicle);
  system.AddStepListener(new jolt.VehicleConstraintStepListener(vehicle));
  const controller = jolt.castObject(vehicle.GetController(), jolt.WheeledVehicleController);
  const up = new jolt.Vec3(0, 1, 0);
  return {
    wheelbase: CAR.wheelbase,
    advance(ticks, throttle) {
      // The second input steers to the right, as a share of the wheels' largest angle.
      controller.SetDriverInput(throttle, -1, 0, 0);
      for (let i = 0; i < ticks; i++) world.Step(TICK, 1);
    },
    place() {
      const position = body.GetPosition();
      return { x: position.GetZ(), y: position.GetX(), heading: body.GetRotation().GetRotationAngle(up) };
    },
    dispose: () => jolt.destroy(world),
  };
}
