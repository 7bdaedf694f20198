// Reads a UF2 file as the RP2040's ROM does, but refuses what the ROM would silently ignore.
import { BOOT2_SIZE, FLASH } from './hardware.js';
import { ensure, hex } from './violation.js';

export const BLOCK_SIZE = 512;
export const HEADER_SIZE = 32;
const PAYLOAD_SIZE = 256;

/** CRC-32/MPEG-2. */
export function bootCrc(bytes) {
  let crc = 0xffffffff;
  for (const byte of bytes) {
    for (let bit = 7; bit >= 0; bit--) {
      const feedback = (crc >>> 31) ^ ((byte >> bit) & 1);
      crc = (crc << 1) ^ (feedback ? 0x04c11db7 : 0);
    }
  }
  return crc >>> 0;
}

function readBlock(block, index, count) {
  const fields = [
    ['uf2-magic', 0, 0x0a324655],
    ['uf2-magic', 4, 0x9e5d5157],
    ['uf2-flags', 8, 0x2000],
    ['uf2-gap', 12, FLASH + index * PAYLOAD_SIZE],
    ['uf2-payload-size', 16, PAYLOAD_SIZE],
    ['uf2-numbering', 20, index],
    ['uf2-numbering', 24, count],
    ['uf2-family', 28, 0xe48bff56],
    ['uf2-magic', 508, 0x0ab16f30],
  ];
  for (const [rule, offset, expected] of fields) {
    const word = block.readUInt32LE(offset);
    ensure(word === expected, rule, `block ${index} has ${hex(word)}, not ${hex(expected)}`);
  }
  return block.subarray(HEADER_SIZE, HEADER_SIZE + PAYLOAD_SIZE);
}

/** Returns what the file puts in flash. */
export function readUf2(file) {
  const count = file.length / BLOCK_SIZE;
  ensure(count > 0 && Number.isInteger(count), 'uf2-length', `the file has ${file.length} bytes`);
  const flash = Buffer.concat(
    Array.from({ length: count }, (_, i) => readBlock(file.subarray(i * BLOCK_SIZE), i, count)),
  );
  const crc = bootCrc(flash.subarray(0, BOOT2_SIZE - 4));
  ensure(flash.readUInt32LE(BOOT2_SIZE - 4) === crc, 'boot-crc', `it should be ${hex(crc)}`);
  return flash;
}
