// Collects the log. In rp2040js the UART sends at once, however it is set up.
import { FUNCTION, PIN, SECOND, UART } from './hardware.js';
import { ensure } from './violation.js';

const BAUD = 115200;
const CHARACTER_TIME = (10 * SECOND) / BAUD;
const QUEUE_SIZE = 32;
const QUEUE_FULL = 1 << 5;
const FORMAT_8N1_QUEUED = 0x70;

/** Calls `onLine(text)` for each line. */
export function modelUart({ bus, mcu, pins }, onLine) {
  const [uart] = mcu.uart;
  let latchedBaud = 0;
  let idleAt = 0;
  let text = '';
  const isFull = () => idleAt - mcu.clock.nanos > QUEUE_SIZE * CHARACTER_TIME;

  bus.beforeWrite(UART.LCR_H, () => (latchedBaud = uart.baudRate));
  bus.replaceRead(UART.FR, () => (isFull() ? QUEUE_FULL : 0));
  bus.replaceWrite(UART.DR, (byte) => {
    pins.ensureFunction(PIN.TX, FUNCTION.UART);
    ensure(uart.enabled && uart.txEnabled && uart.lineCtrlRegister === FORMAT_8N1_QUEUED &&
      Math.abs(latchedBaud / BAUD - 1) < 0.01, 'uart-setup', 'the log is not 115200 baud, 8N1');
    ensure(!isFull(), 'uart-overflow', 'a character was lost');
    idleAt = Math.max(idleAt, mcu.clock.nanos) + CHARACTER_TIME;
    text += String.fromCharCode(byte);
    if (text.endsWith('\r\n')) {
      onLine(text.slice(0, -2));
      text = '';
    }
  });
}
