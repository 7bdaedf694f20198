// In rp2040js every block works from the start. On silicon it must first be let out of reset.
import { BLOCKS, MICROSECOND, RESETS } from './hardware.js';
import { ensure, Violation } from './violation.js';

const ALL_BLOCKS = 0x1ffffff;
const FLASH_PINS = BLOCKS.IO_QSPI.bit | BLOCKS.PADS_QSPI.bit;
const CLOCKED_BY_PERI = BLOCKS.SPI0.bit | BLOCKS.UART0.bit;
const RELEASE_TIME = 2 * MICROSECOND;

export function modelResets({ bus, mcu }) {
  let held = ALL_BLOCKS & ~FLASH_PINS;
  let releasing = 0;
  let releasedAt = 0;
  const done = () => ALL_BLOCKS & ~held & ~(mcu.clock.nanos < releasedAt ? releasing : 0);

  bus.replaceRead(RESETS.RESET, () => held);
  bus.replaceRead(RESETS.DONE, done);
  bus.replaceWrite(RESETS.RESET, (value) => {
    ensure(!(value & FLASH_PINS), 'flash-pins-reset', "the flash's pins were reset");
    releasing = ~done() & ~value;
    ensure(!(releasing & CLOCKED_BY_PERI) || mcu.clocks.periFreq > 0, 'peripheral-clock',
      'SPI and UART never leave reset without clk_peri');
    held = value;
    releasedAt = mcu.clock.nanos + RELEASE_TIME;
  });

  const blockAt = new Map(
    Object.entries(BLOCKS).map(([name, { base, bit }]) => [base >>> 14, { name, bit }]),
  );
  bus.guard((address) => {
    const block = blockAt.get(address >>> 14);
    if (block && !(done() & block.bit)) {
      throw new Violation('block-in-reset', `${block.name} was used before it left reset`);
    }
  });
}
