// Frames as pictures: comparing them, and saving them to look at.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { HEIGHT, WIDTH } from './emulator/hardware.js';

const asBytes = (pixels) => Buffer.from(pixels.buffer, pixels.byteOffset, pixels.byteLength);

/** Says where two frames of RGB565 first differ, or returns null if they do not. */
export function firstDifference(actual, expected) {
  if (asBytes(actual).equals(asBytes(expected))) return null;
  const i = actual.findIndex((pixel, at) => pixel !== expected[at]);
  return `pixel (${i % WIDTH}, ${Math.floor(i / WIDTH)}) is 0x${actual[i].toString(16)}, ` +
    `not 0x${expected[i].toString(16)}`;
}

export function savePng(path, pixels) {
  const png = new PNG({ width: WIDTH, height: HEIGHT });
  const widen = (value, max) => Math.round(((value & max) * 255) / max);
  pixels.forEach((pixel, i) => {
    png.data.set([widen(pixel >> 11, 31), widen(pixel >> 5, 63), widen(pixel, 31), 255], 4 * i);
  });
  writeFileSync(path, PNG.sync.write(png));
}
