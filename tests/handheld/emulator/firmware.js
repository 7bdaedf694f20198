// Finds what the build made. The UF2 file is what runs; the ELF file only names its addresses.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export function built(...path) {
  return join(process.env.BUILD ?? 'build', ...path);
}

export function armTool(name) {
  return `${process.env.ARM_PREFIX ?? 'arm-none-eabi-'}${name}`;
}

/** `symbols` maps names to addresses; `functions` lists those that have a size, by address. */
export function loadFirmware(name) {
  const elf = built('picosystem', `${name}.elf`);
  const listing = execFileSync(armTool('nm'), ['--numeric-sort', '--print-size', elf]).toString();
  const symbols = {};
  const functions = [];
  for (const [, at, size, type, symbol] of listing.matchAll(/^(\w{8}) (\w{8} )?(\w) (.+)$/gm)) {
    const address = parseInt(at, 16);
    symbols[symbol] = address;
    if (size && /[tw]/i.test(type)) functions.push({ name: symbol, address });
  }
  return { uf2: readFileSync(built('picosystem', `${name}.uf2`)), symbols, functions };
}
