// How fast each scene runs, from the meters that come with its frames.
import { SECOND } from './emulator/hardware.js';
import { ensure } from './emulator/violation.js';

const MIN_FRAME_RATE = 50;
const MIN_IDLE_SHARE = 0.3;

const sum = (ticks, key) => ticks.reduce((total, tick) => total + tick[key], 0);
const percent = (share, digits = 1) => `${(100 * share).toFixed(digits)}%`;

export class Pace {
  #scenes = new Map();
  #previous = null;

  constructor(machine) {
    this.machine = machine;
  }

  /** A frame's tick lasts from the start of the frame before it to its own. */
  add(frame) {
    const previous = this.#previous;
    this.#previous = frame;
    if (!previous) return;
    const { log, panel } = this.machine;
    const start = log.findLast((line) => line.frame <= frame.index && /^scene /.test(line.text));
    const name = start?.text.slice('scene '.length) ?? '(none)';
    const since = (key) => frame[key] - previous[key];
    if (!this.#scenes.has(name)) this.#scenes.set(name, []);
    this.#scenes.get(name).push({
      index: frame.index,
      refreshes: since('refresh'),
      duration: since('refresh') * panel.scan.period,
      cycles: since('busyCycles') + since('idleCycles'),
      idle: since('idleCycles'),
      camera: since('cameraCycles'),
    });
  }

  get scenes() {
    return [...this.#scenes].map(([name, ticks]) => {
      const idleShare = (tick) => tick.idle / tick.cycles;
      const worst = ticks.reduce((a, b) => (idleShare(b) < idleShare(a) ? b : a));
      return {
        name,
        frames: ticks.length,
        frameRate: (ticks.length * SECOND) / sum(ticks, 'duration'),
        lateFrames: ticks.filter((tick) => tick.refreshes !== 1).map((tick) => tick.index),
        worstFrame: worst.index,
        worstIdle: idleShare(worst),
        meanIdle: sum(ticks, 'idle') / sum(ticks, 'cycles'),
        cameraShare: sum(ticks, 'camera') / sum(ticks, 'cycles'),
        meanCamera: sum(ticks, 'camera') / ticks.length,
        worstCamera: Math.max(...ticks.map((tick) => tick.camera)),
      };
    });
  }
}

export function describeScene(scene) {
  return `${scene.name}: ${scene.frames} frames, ${scene.frameRate.toFixed(2)} a second; ` +
    `idle ${percent(scene.meanIdle)} mean, ${percent(scene.worstIdle)} worst ` +
    `(frame ${scene.worstFrame}); camera ${percent(scene.cameraShare, 2)} ` +
    `(${Math.round(scene.meanCamera)} cycles mean, ${scene.worstCamera} worst)`;
}

export function checkScene(scene) {
  ensure(scene.lateFrames.length === 0, 'missed-refresh',
    `${scene.name} was late with frames ${scene.lateFrames.slice(0, 10).join(', ')}`);
  ensure(scene.frameRate >= MIN_FRAME_RATE, 'frame-rate', describeScene(scene));
  ensure(scene.worstIdle >= MIN_IDLE_SHARE, 'idle-share', describeScene(scene));
}
