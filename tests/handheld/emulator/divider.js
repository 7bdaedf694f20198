// SIO's divider, with the time that it takes. In rp2040js its result is ready at once.
import { SIO } from './hardware.js';
import { ensure } from './violation.js';

const CYCLES = 8;

export function modelDivider({ bus, cpu, mcu }) {
  const operands = { dividend: 0, divisor: 0 };
  let isSigned = false;
  let readyAt = Infinity;

  for (const [register, operand, signed] of [
    [SIO.DIV_UDIVIDEND, 'dividend', false],
    [SIO.DIV_UDIVISOR, 'divisor', false],
    [SIO.DIV_SDIVIDEND, 'dividend', true],
    [SIO.DIV_SDIVISOR, 'divisor', true],
  ]) {
    bus.replaceWrite(register, (value) => {
      ensure(mcu.core.IPSR === 0, 'divider-interrupt', "a handler would spoil the game's division");
      operands[operand] = value;
      isSigned = signed;
      readyAt = cpu.busyCycles + 1 + CYCLES; // the store itself takes one
    });
  }

  const result = (operation) => () => {
    ensure(cpu.busyCycles >= readyAt, 'divider-wait', `a division takes ${CYCLES} cycles`);
    const { dividend, divisor } = operands;
    ensure(divisor !== 0, 'divider-zero', 'a number was divided by zero');
    return isSigned ? operation(dividend | 0, divisor | 0) : operation(dividend, divisor);
  };
  bus.replaceRead(SIO.DIV_QUOTIENT, result((a, b) => Math.trunc(a / b)));
  bus.replaceRead(SIO.DIV_REMAINDER, result((a, b) => a % b));
}
