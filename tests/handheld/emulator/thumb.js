// Says what the common Thumb instructions do, as JavaScript source for translator.js. Cycle counts
// are rp2040js's. The source uses these variables:
//   r0..r14  the registers, signed           nz    the last result, which gives the N and Z flags
//   c, v     the other flags, as 0 or 1      x, y  scratch
//   at       an offset into SRAM             DECLINE  leaves the instruction to rp2040js
import { SRAM, SRAM_SIZE } from './hardware.js';

const signed = (value, bits) => (value << (32 - bits)) >> (32 - bits);
const plain = (code, cycles = 1) => ({ code, cycles });
const result = (rd, value) => `${rd} = nz = ${value};`;

/** Subtraction is the addition of the complement, with a carry in. A null `rd` only compares. */
function add(rd, left, right, carry) {
  return `x = ${left}; y = ${right}; nz = (x + y + ${carry}) | 0;
    c = ((x & y) | ((x | y) & ~nz)) >>> 31; v = ((x ^ nz) & (y ^ nz)) >>> 31;
    ${rd ? `${rd} = nz;` : ''}`;
}

function shift(operator, rd, value, amount) {
  const lastOut = operator === '<<' ? `32 - ${amount}` : `${amount} - 1`;
  const shifted = `(${value} ${operator} ${amount}) | 0`;
  return `c = (${value} >>> (${lastOut})) & 1; ${result(rd, shifted)}`;
}

const shiftByRegister = (operator, rd, rm) =>
  `y = ${rm}; if (y < 1 || y > 31) DECLINE; ${shift(operator, rd, rd, 'y')}`;

/** Anything but an aligned access to SRAM is declined, so the bus's rules still see it. */
function locate(address, size, span, isStore) {
  const lowest = isStore ? 'writableFrom' : 0;
  return `at = (${address} - ${SRAM}) | 0;
    if (at < ${lowest} || at > ${SRAM_SIZE - span} || at & ${size - 1}) DECLINE;`;
}

const CELLS = { 1: 'bytes[at]', 2: 'halves[at >> 1]', 4: 'words[at >> 2]' };

const store = (size, rt, address) =>
  plain(`${locate(address, size, size, true)} ${CELLS[size]} = ${rt};`, 2);

function load(size, rt, address, isSigned = false) {
  const extend = isSigned ? ` << ${32 - 8 * size} >> ${32 - 8 * size}` : '';
  return plain(`${locate(address, size, size, false)} ${rt} = ${CELLS[size]}${extend};`, 2);
}

const listed = (op) => [0, 1, 2, 3, 4, 5, 6, 7].filter((n) => op & (1 << n)).map((n) => `r${n}`);
const wordAt = (index) => `words[(at >> 2) + ${index}]`;
const storeAll = (registers, address) => locate(address, 4, 4 * registers.length, true) +
  registers.map((register, i) => `${wordAt(i)} = ${register};`).join('');
const loadAll = (registers, address) => locate(address, 4, 4 * registers.length, false) +
  registers.map((register, i) => `${register} = ${wordAt(i)};`).join('');
const moveStack = (bytes) => `r13 = (r13 + ${bytes}) | 0;` +
  (bytes < 0 ? 'if (r13 < cpu.lowestStack) cpu.lowestStack = r13;' : '');

function arithmetic(op, rd, rm) {
  return [
    result(rd, `${rd} & ${rm}`),
    result(rd, `${rd} ^ ${rm}`),
    shiftByRegister('<<', rd, rm),
    shiftByRegister('>>>', rd, rm),
    shiftByRegister('>>', rd, rm),
    add(rd, rd, rm, 'c'),
    add(rd, rd, `~${rm}`, 'c'),
    'DECLINE;', // ROR
    `nz = ${rd} & ${rm};`,
    add(rd, 0, `~${rm}`, 1),
    add(null, rd, `~${rm}`, 1),
    add(null, rd, rm, 0),
    result(rd, `${rd} | ${rm}`),
    result(rd, `Math.imul(${rd}, ${rm})`),
    result(rd, `${rd} & ~${rm}`),
    result(rd, `~${rm}`),
  ][(op >> 6) & 15];
}

/** ADD, CMP, MOV and BX, which reach the high registers. */
function highRegisters(op) {
  const [rd, rm] = [`r${(op & 7) | ((op >> 4) & 8)}`, `r${(op >> 3) & 15}`];
  const kind = (op >> 8) & 3;
  if (rm === 'r15' || rd === 'r15' || rd === 'r13') return null;
  if (kind === 3) return op & 0x87 ? null : { ...plain(`if (${rm} < 0) DECLINE;`, 2), goesTo: rm };
  if (kind === 1) return plain(add(null, rd, `~${rm}`, 1));
  return plain(kind === 0 ? `${rd} = (${rd} + ${rm}) | 0;` : `${rd} = ${rm};`);
}

function miscellaneous(op, rd, rm) {
  const registers = listed(op);
  const cycles = 1 + registers.length;
  switch (op >> 8) {
    case 0xb0:
      return plain(moveStack((op & 0x80 ? -4 : 4) * (op & 0x7f)));
    case 0xb2: {
      const extend = ['<< 16 >> 16', '<< 24 >> 24', '& 0xffff', '& 0xff'][(op >> 6) & 3];
      return plain(`${rd} = ${rm} ${extend};`);
    }
    case 0xb4:
    case 0xb5: {
      const pushed = op & 0x100 ? [...registers, 'r14'] : registers;
      const size = 4 * pushed.length;
      return plain(storeAll(pushed, `r13 - ${size}`) + moveStack(-size), cycles);
    }
    case 0xbc:
      return plain(loadAll(registers, 'r13') + moveStack(4 * registers.length), cycles);
    case 0xbd: {
      // A negative address returns from an interrupt.
      const code = `${locate('r13', 4, 4 * cycles, false)} x = ${wordAt(registers.length)};
        if (x < 0) DECLINE; ${loadAll(registers, 'r13')} ${moveStack(4 * cycles)}`;
      return { ...plain(code, cycles + 2), goesTo: 'x' };
    }
    default:
      return null;
  }
}

const CONDITIONS = [
  'nz === 0', 'c', 'nz < 0', 'v', 'c && nz !== 0', 'nz >>> 31 === v', 'nz !== 0 && nz >>> 31 === v',
];

function conditionalBranch(op, address) {
  const test = CONDITIONS[(op >> 9) & 7];
  const target = address + 4 + 2 * signed(op, 8);
  return test && { ...plain(''), target, condition: op & 0x100 ? `!(${test})` : test };
}

function call(op, secondHalf, address) {
  if (secondHalf >> 11 !== 0b11111) return null;
  const target = address + 4 + 2 * signed((op << 11) | (secondHalf & 0x7ff), 22);
  return { ...plain(`r14 = ${(address + 4) | 1};`, 3), goesTo: target };
}

/**
 * Returns `{code, cycles}`, or null for an instruction that is left to rp2040js. A branch adds
 * `target` and `condition`, and costs a cycle more if taken. A call or a return adds `goesTo`.
 */
export function decode(op, secondHalf, address) {
  const [rd, rn, rm, rt] = [0, 3, 6, 8].map((position) => `r${(op >> position) & 7}`);
  const [imm5, imm8] = [(op >> 6) & 31, op & 0xff];
  const literal = (address & ~3) + 4 + 4 * imm8;
  const registers = listed(op);
  const writeBack = `${rt} = (${rt} + ${4 * registers.length}) | 0;`;
  const operand = op & 0x400 ? (op >> 6) & 7 : rm;
  const indexed = `${rn} + ${rm}`;

  switch (op >> 11) {
    case 0x00: return plain(imm5 ? shift('<<', rd, rn, imm5) : result(rd, rn));
    case 0x01: return imm5 ? plain(shift('>>>', rd, rn, imm5)) : null;
    case 0x02: return imm5 ? plain(shift('>>', rd, rn, imm5)) : null;
    case 0x03: return plain(op & 0x200 ? add(rd, rn, `~${operand}`, 1) : add(rd, rn, operand, 0));
    case 0x04: return plain(result(rt, imm8));
    case 0x05: return plain(add(null, rt, ~imm8, 1));
    case 0x06: return plain(add(rt, rt, imm8, 0));
    case 0x07: return plain(add(rt, rt, ~imm8, 1));
    case 0x08: return op & 0x400 ? highRegisters(op) : plain(arithmetic(op, rd, rn));
    case 0x09: return load(4, rt, literal);
    case 0x0a: return (op >> 9) % 4 === 3 ? load(1, rd, indexed, true)
      : store([4, 2, 1][(op >> 9) % 4], rd, indexed);
    case 0x0b: return load([4, 2, 1, 2][(op >> 9) % 4], rd, indexed, (op >> 9) % 4 === 3);
    case 0x0c: return store(4, rd, `${rn} + ${4 * imm5}`);
    case 0x0d: return load(4, rd, `${rn} + ${4 * imm5}`);
    case 0x0e: return store(1, rd, `${rn} + ${imm5}`);
    case 0x0f: return load(1, rd, `${rn} + ${imm5}`);
    case 0x10: return store(2, rd, `${rn} + ${2 * imm5}`);
    case 0x11: return load(2, rd, `${rn} + ${2 * imm5}`);
    case 0x12: return store(4, rt, `r13 + ${4 * imm8}`);
    case 0x13: return load(4, rt, `r13 + ${4 * imm8}`);
    case 0x14: return plain(`${rt} = ${literal};`);
    case 0x15: return plain(`${rt} = (r13 + ${4 * imm8}) | 0;`);
    case 0x16: case 0x17: return miscellaneous(op, rd, rn);
    case 0x18: return registers.includes(rt) ? null
      : plain(storeAll(registers, rt) + writeBack, 1 + registers.length);
    case 0x19: return plain(loadAll(registers, rt) + (registers.includes(rt) ? '' : writeBack),
      1 + registers.length);
    case 0x1a: case 0x1b: return conditionalBranch(op, address) ?? null;
    case 0x1c: return { ...plain(''), target: address + 4 + 2 * signed(op, 11), condition: 'true' };
    case 0x1e: return call(op, secondHalf, address);
    default: return null;
  }
}
