// In rp2040js the crystal and the PLL are ready at once, and the timer needs no tick.
import {
  BLOCKS, CLOCKS, MICROSECOND, MILLISECOND, PLL, ROSC_RANDOMBIT, SECOND, WATCHDOG_TICK, XOSC,
} from './hardware.js';
import { ensure } from './violation.js';

const READY = 1 << 31;
const REF_FROM_CRYSTAL = 2;
const SYS_FROM_PLL = 1;
const PLL_CORE_OFF = 0b100001;
const PLL_OUTPUT_OFF = 0b001000;
const PLL_LOCK_TIME = 50 * MICROSECOND;
const TICK_ENABLE = 1 << 9;

function modelCrystal({ bus, mcu }) {
  let stableAt = Infinity;
  const isStable = () => mcu.clock.nanos >= stableAt;
  bus.beforeWrite(XOSC.CTRL, (value) => {
    if (value >>> 12 !== 0xfab) return;
    const delay = (256 * mcu.readUint32(XOSC.STARTUP) * SECOND) / mcu.xoscFreq;
    ensure((value & 0xfff) === 0xaa0 && delay >= MILLISECOND, 'crystal-setup',
      'the crystal needs its range, and a millisecond to settle');
    stableAt = mcu.clock.nanos + delay;
  });
  bus.replaceRead(XOSC.STATUS, () => (isStable() ? READY : 0));
  bus.beforeWrite(CLOCKS.REF_CTRL, (value) => {
    ensure((value & 3) !== REF_FROM_CRYSTAL || isStable(), 'crystal-unstable',
      'the crystal was selected before it was stable');
  });
}

function modelPll({ bus, mcu }) {
  const pll = mcu.pllSys;
  let lockedAt = Infinity;
  const isLocked = () => mcu.clock.nanos >= lockedAt;
  bus.beforeWrite(PLL.PWR, (value) => {
    if (value & PLL_CORE_OFF) {
      lockedAt = Infinity;
    } else if (lockedAt === Infinity) {
      const vco = (mcu.xoscFreq / pll.refdiv) * pll.fbdiv;
      ensure(vco >= 750e6 && vco <= 1600e6, 'pll-range', `the VCO cannot run at ${vco} Hz`);
      lockedAt = mcu.clock.nanos + PLL_LOCK_TIME;
    }
  });
  bus.replaceRead(PLL.CS, () => {
    ensure(lockedAt !== Infinity, 'pll-power', 'a PLL that is off never locks');
    return pll.cs | (isLocked() ? READY : 0);
  });
  bus.beforeWrite(CLOCKS.SYS_CTRL, (value) => {
    if (!(value & SYS_FROM_PLL)) return;
    ensure(!(pll.pwr & PLL_OUTPUT_OFF), 'pll-power', "the PLL's output is off");
    ensure(isLocked(), 'pll-unlocked', 'the PLL was selected before it locked');
    ensure(pll.frequency === 125e6, 'clock-rate', `the PLL gives ${pll.frequency} Hz`);
  });
}

function modelTick({ bus, mcu }) {
  let tickHz = () => 0;
  bus.beforeWrite(WATCHDOG_TICK, (value) => {
    tickHz = () => (value & TICK_ENABLE ? mcu.clocks.refFreq / (value & 0x1ff) : 0);
  });
  bus.guard((address) => {
    if (address >>> 14 !== BLOCKS.TIMER.base >>> 14) return;
    ensure(tickHz() === 1e6, 'timer-tick', 'the timer has no 1 MHz tick');
  });
}

export function modelClocks(machine, junk) {
  machine.mcu.updateClocks(); // to the ring oscillator, as at power-on
  modelCrystal(machine);
  modelPll(machine);
  modelTick(machine);
  // Ones three times in four: the real bit is biased too.
  machine.bus.replaceRead(ROSC_RANDOMBIT, () => Number(junk() >= 64));
}
