// Does the ROM's part of booting, and holds the boot stage and start-up to the flash's rules.
import { BOOT2_SIZE, FLASH, SRAM, SRAM_SIZE, SSI, VTOR } from './hardware.js';
import { ensure, hex } from './violation.js';

const BOOT2_COPY = SRAM + SRAM_SIZE - BOOT2_SIZE;
const PLAIN_READS = { CTRLR0: 0x001f0300, CTRLR1: 0, SPI_CTRLR0: 0x03000218, SSIENR: 1 };
const MAX_FLASH_HZ = 50e6;
const MAX_STARTUP_INSTRUCTIONS = 2e6;

const CACHE_LINE_BYTES = 8;
const CACHE_LINES = 2048;
/** The flash's clocks for a command, an address and a line, and a few between reads. */
const MISS_CLOCKS = 8 + 24 + 8 * CACHE_LINE_BYTES + 4;

/** Returns a function that says whether a read misses the cache, taken as direct-mapped. */
function flashCache() {
  const held = new Uint32Array(CACHE_LINES);
  return (address) => {
    const line = Math.floor(address / CACHE_LINE_BYTES);
    const misses = held[line % CACHE_LINES] !== line;
    held[line % CACHE_LINES] = line;
    return misses;
  };
}

function watchFlash({ bus, cpu, mcu, symbols }, hasStarted) {
  const misses = flashCache();
  // The ROM leaves the interface enabled, in a mode of its own.
  const ssi = { SSIENR: 1 };
  let isMapped = false;
  for (const [name, register] of Object.entries(SSI)) {
    bus.beforeWrite(register, (value) => {
      ensure(name === 'SSIENR' || !ssi.SSIENR, 'flash-setup', `${name} is locked while enabled`);
      ssi[name] = value;
      isMapped = Object.entries(PLAIN_READS).every(([key, expected]) => ssi[key] === expected);
    });
  }
  bus.guard((address) => {
    if (address >>> 24 !== FLASH >>> 24) return;
    ensure(isMapped, 'flash-setup', 'flash was read before it was set up for plain reads');
    ensure(ssi.BAUDR % 2 === 0 && mcu.clkSys / ssi.BAUDR <= MAX_FLASH_HZ, 'flash-speed',
      'plain reads are rated to 50 MHz');
    if (!hasStarted()) return;
    ensure(address >= symbols.flash_constants_start && address < symbols.flash_constants_end,
      'flash-after-start', 'only the constants that were left in flash may be read there');
    if (misses(address)) cpu.stall(MISS_CLOCKS * ssi.BAUDR);
  });
}

/** Runs from the ROM's hand-over to the first instruction of the program in SRAM. */
export function boot(machine, flash, junk) {
  const { bus, cpu, mcu, symbols } = machine;
  const { core } = mcu;
  let started = false;
  watchFlash(machine, () => started);
  bus.beforeWrite(VTOR, (table) => ensure(table % 256 === 0, 'vector-table', 'it is misaligned'));

  mcu.flash.set(flash);
  mcu.sram.forEach((_, i) => (mcu.sram[i] = junk()));
  mcu.sram.set(flash.subarray(0, BOOT2_SIZE), BOOT2_COPY - SRAM);
  core.registers.forEach((_, i) => (core.registers[i] = junk() * 0x01010101));
  Object.assign(core, { PC: BOOT2_COPY, SP: BOOT2_COPY, LR: 0 });

  let instructions = 0;
  const runWhile = (condition) => {
    while (condition()) {
      ensure(instructions++ < MAX_STARTUP_INSTRUCTIONS, 'hang', 'start-up is stuck');
      cpu.step();
    }
  };
  runWhile(() => core.PC >= BOOT2_COPY);
  ensure(core.VTOR === FLASH + BOOT2_SIZE && core.SP === SRAM + SRAM_SIZE, 'hand-over',
    `VTOR is ${hex(core.VTOR)} and the stack is at ${hex(core.SP)}`);
  runWhile(() => core.PC < SRAM || core.PC >= SRAM + SRAM_SIZE);
  ensure(core.PC === symbols.program_run, 'stray-jump', `start-up went to ${hex(core.PC)}`);
  started = true;
  bus.writableFrom = symbols.data_start - SRAM;
}
