// Ways to put a mistake into good firmware, by altering its register accesses as it runs.
import { PIN, SPI } from './emulator/hardware.js';
import { COMMAND } from './emulator/panel.js';

/** `change(value, machine)` gives what to write instead, or null for nothing. */
export function alter(target, change) {
  return {
    write: (register, value, machine) => (register === target ? change(value, machine) : value),
  };
}

export const drop = (register) => alter(register, () => null);
export const replace = (register, value) => alter(register, () => value);
export const withBits = (register, bits) => alter(register, (value) => value | bits);
export const withoutBits = (register, bits) => alter(register, (value) => value & ~bits);
export const dropValue = (register, dropped) =>
  alter(register, (value) => (value === dropped ? null : value));

/** A status register that always says "go on" is the same as a wait left out. */
export function skipWait(target, status) {
  return { read: (register, value) => (register === target ? status : value) };
}

/** Sends another byte for a panel command, and `change(byte, index)` for each parameter. */
function alterCommand(name, newCode, change) {
  let index = null;
  return alter(SPI.DR, (word, { pins }) => {
    if (pins.isHigh(PIN.DATA)) return index === null ? word : change(word, index++);
    index = word === COMMAND[name] ? 0 : null;
    return index === null ? word : newCode;
  });
}

export const replaceCommand = (name, code) => alterCommand(name, code, () => null);
export const dropCommand = (name) => replaceCommand(name, COMMAND.NOP);
export const setParameters = (name, ...bytes) =>
  alterCommand(name, COMMAND[name], (_, index) => bytes[index] ?? null);
