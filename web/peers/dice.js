// Throws dice in another engine, for `scripts/bench throws`: node peers/dice.js ENGINE THROWS SEED SOLIDS
// Prints one JSON array of [milliseconds, simulated seconds, whether a die was left leaning or stacked].

import process from "node:process";

import RAPIER from "@dimforge/rapier3d-compat";
import * as CANNON from "cannon-es";

/** @typedef {{ x: number, y: number, z: number }} Vector */
/** @typedef {Vector & { w: number }} Rotation */
/** @typedef {{ position: Vector, rotation: Rotation }} Pose */
/** @typedef {{ corners: number[][], faces: number[][], ups: number[][], flat: number, height: number }} Solid */
/** @typedef {Pose & { solid: Solid, velocity: Vector, spin: Vector }} Launch */
/** @typedef {(launches: Launch[]) => { steps: number, poses: Pose[] }} Engine */

// A popular roller's settings, scaled to dice 1 unit wide.
const STEP = 1 / 60;
const GRAVITY = 37.7;
const ITERATIONS = 14;
const FRICTION = 0.6;
const RESTITUTION = 0.5;
const DAMPING = 0.1;
const TRAY = { x: 22, z: 13 };
const STILL_SECONDS = 0.1;
/** cannon-es's own limit for a sleepy body. */
const STILL_SPEED = 0.1;
const LAUNCH_SPEED = 17;
const TOPSPIN = 1.2;
const MOST_STEPS = 600;
/** Untimed, so that the JavaScript is compiled first. */
const WARM_UP_THROWS = 30;

/** Each plane's normal, and its distance from the origin. @type {[Vector, number][]} */
const PLANES = [
  [{ x: 0, y: 1, z: 0 }, 0],
  [{ x: 1, y: 0, z: 0 }, TRAY.x / 2],
  [{ x: -1, y: 0, z: 0 }, TRAY.x / 2],
  [{ x: 0, y: 0, z: 1 }, TRAY.z / 2],
  [{ x: 0, y: 0, z: -1 }, TRAY.z / 2],
];

const vector = (/** @type {Vector} */ { x, y, z }) => new CANNON.Vec3(x, y, z);
const quaternion = (/** @type {Rotation} */ { x, y, z, w }) => new CANNON.Quaternion(x, y, z, w);

/** Made once for each solid. @type {Map<Solid, CANNON.Shape>} */
const shapes = new Map();

function cannonShape(/** @type {Solid} */ solid) {
  const hull = () => new CANNON.ConvexPolyhedron({ vertices: solid.corners.map((corner) => new CANNON.Vec3(...corner)), faces: solid.faces });
  const shape = shapes.get(solid) ?? (solid.faces.length === 6 ? new CANNON.Box(new CANNON.Vec3(0.5, 0.5, 0.5)) : hull());
  shapes.set(solid, shape);
  return shape;
}

/** @type {Engine} */
function cannon(launches) {
  const solver = new CANNON.GSSolver();
  solver.iterations = ITERATIONS;
  const world = new CANNON.World({ gravity: new CANNON.Vec3(0, -GRAVITY, 0), allowSleep: true, solver });
  Object.assign(world.defaultContactMaterial, { friction: FRICTION, restitution: RESTITUTION });
  for (const [normal, distance] of PLANES) {
    const plane = new CANNON.Body({ shape: new CANNON.Plane(), position: vector(normal).scale(-distance) });
    plane.quaternion.setFromVectors(CANNON.Vec3.UNIT_Z, vector(normal));
    world.addBody(plane);
  }
  const dice = launches.map(
    (launch) =>
      new CANNON.Body({
        mass: 1,
        shape: cannonShape(launch.solid),
        position: vector(launch.position),
        quaternion: quaternion(launch.rotation),
        velocity: vector(launch.velocity),
        angularVelocity: vector(launch.spin),
        linearDamping: DAMPING,
        angularDamping: DAMPING,
        sleepSpeedLimit: STILL_SPEED,
        sleepTimeLimit: STILL_SECONDS,
      }),
  );
  dice.forEach((die) => world.addBody(die));
  let steps = 0;
  for (; steps < MOST_STEPS && dice.some((die) => die.sleepState !== CANNON.Body.SLEEPING); steps++) world.step(STEP);
  return { steps, poses: dice.map((die) => ({ position: die.position, rotation: die.quaternion })) };
}

/** The same scene, of cubes only, with rapier's own number of iterations. @type {Engine} */
function rapier(launches) {
  const world = new RAPIER.World({ x: 0, y: -GRAVITY, z: 0 });
  world.timestep = STEP;
  const surface = (/** @type {RAPIER.ColliderDesc} */ shape) => shape.setFriction(FRICTION).setRestitution(RESTITUTION);
  for (const [normal, distance] of PLANES) {
    const { x, y, z } = vector(normal).scale(-distance);
    world.createCollider(surface(new RAPIER.ColliderDesc(new RAPIER.HalfSpace(normal))).setTranslation(x, y, z));
  }
  const dice = launches.map(({ position, rotation, velocity, spin }) => {
    const body = RAPIER.RigidBodyDesc.dynamic()
      .setTranslation(position.x, position.y, position.z)
      .setRotation(rotation)
      .setLinvel(velocity.x, velocity.y, velocity.z)
      .setAngvel(spin)
      .setLinearDamping(DAMPING)
      .setAngularDamping(DAMPING);
    const die = world.createRigidBody(body);
    world.createCollider(surface(RAPIER.ColliderDesc.cuboid(0.5, 0.5, 0.5)), die);
    return die;
  });
  const isStill = (/** @type {RAPIER.RigidBody} */ die) =>
    vector(die.linvel()).lengthSquared() + vector(die.angvel()).lengthSquared() < STILL_SPEED ** 2;
  let steps = 0;
  for (let still = 0; steps < MOST_STEPS && still < STILL_SECONDS / STEP; steps++) {
    world.step();
    still = dice.every(isStill) ? still + 1 : 0;
  }
  const poses = dice.map((die) => ({ position: die.translation(), rotation: die.rotation() }));
  world.free();
  return { steps, poses };
}

const [name, count, seed, listed] = process.argv.slice(2);
/** @type {Solid[]} */
const solids = JSON.parse(listed);

let state = Number(seed);
/** A Lehmer generator, so that every run and both engines get the same throws. */
function between(/** @type {number} */ low, /** @type {number} */ high) {
  state = (state * 48271) % 2147483647;
  return low + ((high - low) * state) / 2147483647;
}

function orientation() {
  const share = between(0, 1);
  const [one, other] = [between(0, 2 * Math.PI), between(0, 2 * Math.PI)];
  const [first, second] = [Math.sqrt(1 - share), Math.sqrt(share)];
  return new CANNON.Quaternion(first * Math.cos(one), first * Math.sin(one), second * Math.cos(other), second * Math.sin(other));
}

/** Pipfall's throw from the button: one layer of dice leaves a near corner, spinning, rolling forward and opening out. */
function launch() {
  const direction = () => orientation().vmult(CANNON.Vec3.UNIT_Y);
  const angle = between(-0.55, -0.15);
  const rows = Math.ceil(Math.sqrt(solids.length));
  const columns = Math.ceil(solids.length / rows);
  const hand = new CANNON.Vec3(columns * 0.89 - TRAY.x / 2, 2, Math.min(between(0.6, 3.5), TRAY.z / 2 - rows * 0.89));
  const velocity = new CANNON.Vec3(LAUNCH_SPEED * Math.cos(angle), -2, LAUNCH_SPEED * Math.sin(angle));
  return solids.map((solid, index) => {
    const slot = new CANNON.Vec3(Math.floor(index / rows) - (columns - 1) / 2, 0, (index % rows) - (rows - 1) / 2).scale(1.78);
    const outward = slot.vmul(new CANNON.Vec3(1.1, 0, 1.1)).vadd(direction().vmul(new CANNON.Vec3(2.5, 1, 2.5)));
    return {
      solid,
      position: hand.vadd(slot),
      rotation: orientation(),
      velocity: velocity.scale(between(0.8, 1.1)).vadd(outward),
      spin: direction().scale(between(18, 30)).vadd(CANNON.Vec3.UNIT_Y.cross(velocity).scale(TOPSPIN)),
    };
  });
}

/** By the limits at which Pipfall nudges a die. */
function liesFlat(/** @type {Pose} */ { position, rotation }, /** @type {number} */ index) {
  const { ups, flat, height } = solids[index];
  const up = quaternion(rotation).conjugate().vmult(CANNON.Vec3.UNIT_Y);
  return ups.some((side) => up.dot(new CANNON.Vec3(...side)) >= flat) && position.y <= height;
}

await RAPIER.init();
const engine = { "cannon-es": cannon, "rapier3d-compat": rapier }[name];
if (!engine) throw new Error("name an engine: cannon-es or rapier3d-compat");
const throws = Array.from({ length: WARM_UP_THROWS + Number(count) }, launch).map((launches) => {
  const start = performance.now();
  const { steps, poses } = engine(launches);
  const leaning = !poses.every(liesFlat);
  return [performance.now() - start, steps * STEP, leaning];
});
console.log(JSON.stringify(throws.slice(WARM_UP_THROWS)));
