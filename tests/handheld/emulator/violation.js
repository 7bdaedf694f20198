/** Something that firmware gets away with in the emulator, but would not on a device. */
export class Violation extends Error {
  constructor(rule, detail) {
    super(`${rule}: ${detail}`);
    this.name = 'Violation';
    this.rule = rule;
  }
}

export function ensure(condition, rule, detail) {
  if (!condition) throw new Violation(rule, detail);
}

export function hex(number) {
  return `0x${(number >>> 0).toString(16).padStart(8, '0')}`;
}
