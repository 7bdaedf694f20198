// The shipped image answers its buttons.
import assert from 'node:assert/strict';
import test from 'node:test';
import { loadFirmware } from './emulator/firmware.js';
import { MILLISECOND, SECOND } from './emulator/hardware.js';
import { PicoSystem } from './emulator/picosystem.js';
import { firstDifference } from './picture.js';

const firmware = loadFirmware('fixcam');

/** The picture after a tap to leave the tour, if asked for, and then holding `button`, if any. */
function pictureAfter({ leavesTour = true, button }) {
  const machine = new PicoSystem(firmware);
  machine.nextFrame();
  if (leavesTour) machine.pins.press('up', 30 * MILLISECOND);
  if (button) machine.pins.press(button, SECOND, 100 * MILLISECOND);
  return machine.nextFrames(20).at(-1).pixels;
}

const untouched = pictureAfter({});

test('the same presses give the same picture', () => {
  assert.equal(firstDifference(pictureAfter({}), untouched), null);
});

test('a press takes over from the tour', () => {
  assert.notEqual(firstDifference(pictureAfter({ leavesTour: false }), untouched), null);
});

// These are the first scene's. board.test.js checks the wiring of all eight.
for (const button of ['left', 'right', 'up', 'a', 'y']) {
  test(`the game responds to ${button}`, () => {
    assert.notEqual(firstDifference(pictureAfter({ button }), untouched), null);
  });
}
