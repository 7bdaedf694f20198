// Speeds the emulator up by turning hot stretches of code into JavaScript functions. They give the
// same registers, memory and cycles as rp2040js, which translator.test.js holds them to.
import { SRAM, SRAM_SIZE } from './hardware.js';
import { decode } from './thumb.js';

const HOT_VISITS = 1000;
const MAX_BLOCK_BYTES = 256;

const leave = (address) => `{ pc = ${address}; break block; }`;

/** A block runs forward from `start`. Only a branch back to `start` loops within it. */
function writeBlock(halves, start, maxBytes) {
  const reachable = new Set([start]);
  const labels = new Set();
  const isAhead = (address, from) => address > from && address < start + maxBytes;
  const jump = (target, from) => {
    if (target === start) return `{ if (cycles <= spare) continue block; ${leave(start)} }`;
    if (!isAhead(target, from)) return leave(target);
    reachable.add(target);
    labels.add(target);
    return `break to${target};`;
  };

  let body = '';
  let maxCycles = 0;
  for (let address = start; address < start + maxBytes; address += 2) {
    if (!reachable.has(address)) continue;
    const slot = (address - SRAM) / 2;
    const { code = 'DECLINE;', cycles = 0, goesTo, target, condition } =
      decode(halves[slot], halves[slot + 1], address) ?? {};
    if (labels.has(address)) body += '}';
    body += `${code.replaceAll('DECLINE;', leave(address))} cycles += ${cycles};\n`;
    maxCycles += cycles + (condition ? 1 : 0);

    if (condition) body += `if (${condition}) { cycles++; ${jump(target, address)} }`;
    if (goesTo !== undefined) body += leave(`${goesTo} & ~1`);
    if (cycles === 0 || goesTo !== undefined || condition === 'true') continue;
    if (isAhead(address + 2, address)) reachable.add(address + 2);
    else body += leave(address + 2);
  }
  const openings = [...labels].sort((a, b) => b - a).map((label) => `to${label}: {`).join('');
  return { body: openings + body, maxCycles };
}

/** The function takes the cycles left before the next alarm, and returns those that it ran. */
function wrapBlock({ body, maxCycles }) {
  const named = (pattern) => [...new Set(Array.from(body.matchAll(pattern), ([, n]) => n))];
  return `return (budget) => {
    const spare = budget - ${maxCycles};
    if (spare < 0) return 0;
    ${named(/\br(\d+)\b/g).map((n) => `let r${n} = registers[${n}];`).join('')}
    let nz = core.Z ? 0 : core.N ? -1 : 1, c = core.C ? 1 : 0, v = core.V ? 1 : 0;
    let cycles = 0, pc = 0, x = 0, y = 0, at = 0;
    block: for (;;) { ${body} }
    ${named(/\br(\d+) = /g).map((n) => `registers[${n}] = r${n};`).join('')}
    registers[15] = pc;
    core.N = nz < 0; core.Z = nz === 0; core.C = c !== 0; core.V = v !== 0;
    core.cycles += cycles;
    return cycles;
  };`;
}

export class Translator {
  #visits = new Uint16Array(SRAM_SIZE / 2);
  #blocks = new Array(SRAM_SIZE / 2).fill(null);
  #fallThrough = 0;

  /** Blocks never go stale, because the bus refuses every write to code. */
  constructor(cpu) {
    const { buffer } = cpu.mcu.sram;
    this.scope = {
      cpu,
      core: cpu.core,
      registers: new Int32Array(cpu.core.registers.buffer),
      bytes: new Uint8Array(buffer),
      halves: new Uint16Array(buffer),
      words: new Int32Array(buffer),
      writableFrom: cpu.symbols.data_start - SRAM,
    };
  }

  /** Runs from `pc` for `budget` cycles at most. Returns the cycles run: 0 if it could not. */
  run(pc, budget) {
    const slot = (pc - SRAM) >> 1;
    const block = this.#blocks[slot];
    const cycles = block === null ? 0 : block(budget);
    // Only places that are jumped to start blocks, or a hot loop would get one per instruction.
    if (block === null && pc !== this.#fallThrough && ++this.#visits[slot] === HOT_VISITS) {
      this.#blocks[slot] = this.translate(pc);
    }
    this.#fallThrough = cycles === 0 ? pc + 2 : 0;
    return cycles;
  }

  translate(start, maxBytes = MAX_BLOCK_BYTES) {
    const source = wrapBlock(writeBlock(this.scope.halves, start, maxBytes));
    return new Function(...Object.keys(this.scope), source)(...Object.values(this.scope));
  }
}
