// Reads the demo's text back from a frame, by the shapes of its font.
import { readFileSync } from 'node:fs';
import { HEIGHT, WIDTH } from './emulator/hardware.js';

const [GLYPH_WIDTH, GLYPH_HEIGHT, PITCH, GLYPHS_ACROSS] = [5, 8, 6, 12];

/** Each character's ink and shadow, as offsets from its top left pixel. */
function loadFont() {
  const source = readFileSync(new URL('../../demo/gfx/font.c', import.meta.url), 'utf8');
  const rows = source.match(/"[.# ]{72}"/g).map((row) => row.slice(1, -2).split(' '));
  const font = [];
  for (let code = 33; code <= 126; code++) {
    const top = Math.floor((code - 32) / GLYPHS_ACROSS) * GLYPH_HEIGHT;
    const art = rows.slice(top, top + GLYPH_HEIGHT).map((row) => row[(code - 32) % GLYPHS_ACROSS]);
    const ink = art.flatMap((row, y) =>
      [...row].flatMap((dot, x) => (dot === '#' ? [y * WIDTH + x] : [])));
    const shadow = ink.map((at) => at + WIDTH + 1).filter((at) => !ink.includes(at));
    font.push({ character: String.fromCharCode(code), ink, shadow });
  }
  return font;
}

const FONT = loadFont();
const CELL = Array.from({ length: PITCH * GLYPH_HEIGHT },
  (_, i) => Math.floor(i / PITCH) * WIDTH + (i % PITCH));

const SHADOW_SPOTS = [...new Set(FONT.map(({ shadow }) => shadow[0]))];

function characterAt(pixels, at) {
  return SHADOW_SPOTS.some((dot) => pixels[at + dot] === 0) && FONT.find(({ ink, shadow }) => {
    const colour = pixels[at + ink[0]];
    return pixels[at + shadow[0]] === 0 && colour !== 0 &&
      ink.every((dot) => pixels[at + dot] === colour) &&
      shadow.every((dot) => pixels[at + dot] === 0) &&
      CELL.filter((dot) => pixels[at + dot] === colour).length === ink.length;
  })?.character;
}

/** The lines of small text, from the top. Stray marks, with no letter beside them, are left out. */
export function linesOnScreen(pixels) {
  const lines = [];
  for (let y = 0; y < HEIGHT - GLYPH_HEIGHT; y++) {
    let [line, end] = ['', 0];
    for (let x = 0; x < WIDTH - GLYPH_WIDTH; x++) {
      const character = characterAt(pixels, y * WIDTH + x);
      if (character) {
        line += ' '.repeat(Math.ceil((x - end) / PITCH)) + character;
        end = x + PITCH;
        x = end - 1;
      }
    }
    if (/[a-z]/.test(line)) lines.push(line.trim());
  }
  return lines;
}
