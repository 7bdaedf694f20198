// Moves each DMA transfer to SPI as one burst, which takes as long as its words would one by one.
// rp2040js still decodes the registers and raises the interrupt.
import { SPI, SRAM, SRAM_SIZE } from './hardware.js';
import { ensure } from './violation.js';

const INCREMENT_READ = 1 << 4;
const INCREMENT_WRITE = 1 << 5;
const SWAP_BYTES = 1 << 22;
const SPI0_TX_REQUEST = 16;
const SPI_TX_DMA_ENABLE = 1 << 1;

function checkTransfer(channel, spiBlock) {
  const { ctrl, readAddr, transCount, dataSize } = channel;
  ensure(channel.writeAddr === SPI.DR && !(ctrl & INCREMENT_WRITE), 'dma-target',
    'only transfers to SPI0 are modelled');
  ensure(channel.treq === SPI0_TX_REQUEST, 'dma-pacing', 'SPI0 does not pace the transfer');
  ensure(spiBlock.dmaControl & SPI_TX_DMA_ENABLE, 'dma-request', 'SPI0 never asks for data');
  ensure(channel.chainTo === channel.index, 'dma-chain', 'it would start another channel');
  ensure(dataSize === 2 && spiBlock.dataBits === 16 && !(ctrl & SWAP_BYTES), 'dma-width',
    'pixels keep their byte order only as 16-bit transfers to 16-bit words');
  ensure(ctrl & INCREMENT_READ && !channel.ringMask && readAddr % 2 === 0 && readAddr >= SRAM &&
    readAddr + 2 * transCount <= SRAM + SRAM_SIZE, 'dma-source', 'it is not a run of SRAM');
}

export function modelDma({ mcu, spi }) {
  for (const channel of mcu.dma.channels) {
    let source = null;
    let sent = null;
    const finish = mcu.clock.createAlarm(() => {
      ensure(sent.equals(source), 'dma-buffer', 'a buffer changed while it was being sent');
      channel.readAddr += source.length - 2;
      source = null;
      Object.assign(channel, { transCount: 1, transferFn: () => {} }).transfer();
    });
    channel.scheduleTransfer = () => {
      if (source) return;
      checkTransfer(channel, mcu.spi[0]);
      const offset = channel.readAddr - SRAM;
      source = Buffer.from(mcu.sram.buffer, offset, 2 * channel.transCount);
      sent = Buffer.from(source);
      const queuedAt = spi.send(new Uint16Array(mcu.sram.buffer, offset, channel.transCount));
      finish.schedule(queuedAt - mcu.clock.nanos);
    };
  }
}
