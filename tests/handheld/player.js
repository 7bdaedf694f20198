// Plays the shipped image by its buttons, and reads its screen.
import assert from 'node:assert/strict';
import { built, loadFirmware } from './emulator/firmware.js';
import { MILLISECOND } from './emulator/hardware.js';
import { PicoSystem } from './emulator/picosystem.js';
import { checkScene, describeScene, Pace } from './pace.js';
import { savePng } from './picture.js';
import { linesOnScreen } from './text.js';

const firmware = loadFirmware('fixcam');
export const SCENES = ['asteroids', 'platformer', 'courtyard'];

class Player {
  machine = new PicoSystem(firmware);
  pace = new Pace(this.machine);

  wait(frames) {
    for (let i = 0; i < frames; i++) {
      this.frame = this.machine.nextFrame();
      this.pace.add(this.frame);
    }
  }

  /** `chord` is a button, or several joined by +. */
  hold(chord, frames) {
    const duration = frames * 20 * MILLISECOND;
    for (const button of chord.split('+')) this.machine.pins.press(button, duration);
    this.wait(frames + 3);
  }

  tap(...buttons) {
    buttons.forEach((button) => this.hold(button, 2));
  }

  get text() {
    return linesOnScreen(this.frame.pixels).join('\n');
  }

  /** Taps a button until the screen says something. */
  tapUntil(button, pattern) {
    for (let taps = 0; !pattern.test(this.text); taps++) {
      assert.ok(taps < 30, `${pattern} never came; the screen says:\n${this.text}`);
      this.tap(button);
    }
  }

  choose(label) {
    this.tap('y');
    this.tapUntil('down', new RegExp(`> .*${label}`));
    this.tap('a');
  }

  save(name) {
    savePng(built('picosystem', `${name}.png`), this.frame.pixels);
  }

  checkPace(t) {
    this.pace.scenes.forEach((scene) => t.diagnostic(`emulated ${describeScene(scene)}`));
    this.pace.scenes.forEach(checkScene);
  }
}

export function playerIn(scene) {
  const player = new Player();
  player.wait(2);
  player.tap('y', ...Array(SCENES.indexOf(scene)).fill('down'), 'a');
  assert.equal(player.machine.log.at(-1).text, `scene ${scene}`);
  return player;
}
