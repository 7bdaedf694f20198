// SPI0's wire, with the time that each word takes. In rp2040js a word takes none.
import { FUNCTION, PIN, SECOND, SPI } from './hardware.js';
import { ensure } from './violation.js';

const QUEUE_SIZE = 8;
const MAX_HZ = 62.5e6;
/** Idle clocks between words in mode 0. Reports give 1.5 to 2; this takes the slower. */
const GAP_CLOCKS = 2;
const STATUS = { EMPTY: 1 << 0, NOT_FULL: 1 << 1, BUSY: 1 << 4 };
const MODE_BITS = 0xf0;

export class Spi {
  #idleAt = 0;
  #wordTime = 0;

  constructor({ bus, mcu, pins, panel }) {
    Object.assign(this, { clock: mcu.clock, block: mcu.spi[0], pins, panel });
    bus.replaceRead(SPI.SR, () => this.#status());
    bus.replaceWrite(SPI.DR, (word) => {
      ensure(this.#status() & STATUS.NOT_FULL, 'spi-overflow', 'a word was lost');
      this.send(Uint16Array.of(word));
    });
    for (const register of [SPI.CR0, SPI.CPSR]) {
      bus.beforeWrite(register, () => {
        ensure(!this.block.enabled, 'spi-format', 'the format changed while SPI was enabled');
      });
    }
    bus.beforeWrite(SPI.CR1, () => this.#ensureIdle());
    pins.onChange(PIN.SELECT, () => this.#ensureIdle());
    pins.onChange(PIN.DATA, () => this.#ensureIdle());
  }

  /** Sends words back to back after those in the queue. Returns when the last joins the queue. */
  send(words) {
    const { block, clock, pins } = this;
    ensure(block.enabled, 'spi-disabled', 'a word was sent with SPI disabled');
    ensure(!(block.control0 & MODE_BITS), 'spi-mode', 'the panel takes mode 0');
    ensure(block.clockFrequency > 0 && block.clockFrequency <= MAX_HZ, 'spi-speed',
      `the clock is ${block.clockFrequency} Hz`);
    pins.ensureFunction(PIN.SCK, FUNCTION.SPI);
    pins.ensureFunction(PIN.MOSI, FUNCTION.SPI);

    const start = Math.max(this.#idleAt, clock.nanos);
    this.#wordTime = ((block.dataBits + GAP_CLOCKS) * SECOND) / block.clockFrequency;
    this.#idleAt = start + words.length * this.#wordTime;
    this.panel.receive(words, block.dataBits, start, this.#wordTime);
    return Math.max(clock.nanos, this.#idleAt - (QUEUE_SIZE + 1) * this.#wordTime);
  }

  #status() {
    const left = this.#idleAt - this.clock.nanos;
    return (left > 0 ? STATUS.BUSY : 0) |
      (left <= this.#wordTime ? STATUS.EMPTY : 0) |
      (left <= QUEUE_SIZE * this.#wordTime ? STATUS.NOT_FULL : 0);
  }

  #ensureIdle() {
    ensure(this.clock.nanos >= this.#idleAt, 'spi-busy', 'a word was cut off on its way out');
  }
}
