// The translator may change only how long the tests take. rp2040js is the reference.
import assert from 'node:assert/strict';
import test from 'node:test';
import { loadFirmware } from './emulator/firmware.js';
import { SRAM } from './emulator/hardware.js';
import { PicoSystem } from './emulator/picosystem.js';
import { decode } from './emulator/thumb.js';

const firmware = loadFirmware('fixcam');
const EDGES = [0, 1, 2, 4, 31, 32, 33, 255, 256, 0x7fffffff, 0x80000000, 0xfffffffc, 0xffffffff];
const TRIALS = 8;

let state = 1;
const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0);
const below = (limit) => (random() >>> 8) % limit;

const processorState = ({ mcu: { core } }) => [...core.registers, core.APSR, core.cycles];

test('whole frames leave the same pixels, memory, registers and cycle counts', () => {
  const [fast, slow] = [true, false].map((translates) => new PicoSystem(firmware, { translates }));
  for (let i = 0; i < 40; i++) assert.deepEqual(fast.nextFrame(), slow.nextFrame());
  assert.deepEqual(processorState(fast), processorState(slow));
  assert.deepEqual(fast.mcu.sram, slow.mcu.sram);
  assert.equal(fast.cpu.lowestStack, slow.cpu.lowestStack);
});

test('every 16-bit instruction that is translated does what it does in rp2040js', () => {
  const machines = [0, 1].map(() => new PicoSystem(firmware, { translates: true }));
  const [fast, slow] = machines;
  const data = firmware.symbols.bss_start;
  const dataOf = ({ mcu }) => Buffer.from(mcu.sram.buffer, data - SRAM, 4096);
  const pointer = () => data + 1024 + 4 * below(256);
  const edges = [...EDGES, firmware.symbols.main, firmware.symbols.stack_top];
  const operands = [pointer, () => 4 * below(8), () => edges[below(edges.length)], random];
  let compared = 0;

  for (let op = 0; op < 0xe800; op++) {
    const address = firmware.symbols.main + 2 * (op % 2);
    const instruction = decode(op, 0, address);
    if (!instruction || instruction.target === address) continue;
    for (const { mcu } of machines) mcu.sramView.setUint16(address - SRAM, op, true);
    const block = fast.cpu.translator.translate(address, 2);

    for (let trial = 0; trial < TRIALS; trial++) {
      const registers = Array.from({ length: 15 }, () => operands[below(operands.length)]());
      const start = { SP: pointer(), PC: address, cycles: 0, C: !below(2), V: !below(2) };
      const sign = below(3);
      for (const { mcu: { core } } of machines) {
        core.registers.set(registers);
        Object.assign(core, start, { N: sign === 0, Z: sign === 1 });
      }
      // An instruction that is declined must have changed nothing. One that should have been
      // declined breaks a rule of the bus when rp2040js runs it.
      if (block(100) > 0) {
        slow.mcu.core.executeInstruction();
        compared++;
      }
      assert.ok(`${processorState(fast)}` === `${processorState(slow)}` &&
        dataOf(fast).equals(dataOf(slow)), `0x${op.toString(16)} differs, given ${registers}`);
    }
  }
  assert.ok(compared > 250000, `only ${compared} trials ran`);
});
