// The game of template/. tests/package/game.sh builds its image and picture, and runs this.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { PNG } from 'pngjs';
import { built, loadFirmware } from './emulator/firmware.js';
import { HEIGHT, MILLISECOND, SECOND, WIDTH } from './emulator/hardware.js';
import { PicoSystem } from './emulator/picosystem.js';
import { checkScene, Pace } from './pace.js';
import { firstDifference } from './picture.js';

const firmware = loadFirmware('fixcam');

function running() {
  const machine = new PicoSystem(firmware);
  machine.nextFrames(3);
  return machine;
}

function desktopPicture() {
  const { data, width } = PNG.sync.read(readFileSync(built('desktop', 'game.png')));
  const scale = width / WIDTH;
  return Uint16Array.from({ length: WIDTH * HEIGHT }, (_, i) => {
    const at = 4 * scale * (Math.floor(i / WIDTH) * width + (i % WIDTH));
    return ((data[at] >> 3) << 11) | ((data[at + 1] >> 2) << 5) | (data[at + 2] >> 3);
  });
}

/** The last screen column that shows a wall's top, in the level's row 13. */
function wallColumn({ pixels }) {
  const WALL_TOP = ((136 >> 3) << 11) | ((144 >> 2) << 5) | (184 >> 3);
  return pixels.subarray(165 * WIDTH, 166 * WIDTH).lastIndexOf(WALL_TOP);
}

test('it shows what the desktop does', () => {
  assert.equal(firstDifference(running().nextFrame().pixels, desktopPicture()), null);
});

test('walking right collects a coin and scrolls the level', () => {
  const machine = running();
  const before = wallColumn(machine.nextFrame());
  machine.pins.press('right', 2 * SECOND);
  const after = wallColumn(machine.nextFrames(200).at(-1));
  assert.deepEqual(machine.log.map(({ text }) => text).filter((text) => text === 'coin'), ['coin']);
  // The hero stops at x = 235, against a wall, and the camera half a dead zone behind it. That
  // brings the wall of column 15 into view, after that of column 11.
  assert.equal(before, 11 * 16 + 14);
  assert.equal(after, 15 * 16 + 14 - (235 - 12 - 120));
});

test('a dash goes further than a walk could', () => {
  const machine = running();
  machine.pins.press('a', 60 * MILLISECOND);
  machine.nextFrames(16);
  assert.ok(machine.log.some(({ text }) => text === 'coin'));
});

test('it keeps up with the display', () => {
  const machine = running();
  const pace = new Pace(machine);
  machine.pins.press('down', SECOND);
  for (const frame of machine.nextFrames(50)) pace.add(frame);
  checkScene(pace.scenes[0]);
});
