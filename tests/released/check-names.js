// Fails if the program leaves out a public name, or pins a struct's fields in another order.
// Usage: node check-names.js PROGRAM_FOLDER CORE_INCLUDE PORT_INCLUDE [compiler flags]
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const { publicNames } = require('./public-names.js');

const [folder, core, port, ...flags] = process.argv.slice(2);
const code = fs.readdirSync(folder).filter((name) => /\.[ch]$/.test(name))
    .map((name) => fs.readFileSync(path.join(folder, name), 'utf8')).join('\n')
    .replace(/\/\*[^]*?\*\/|\/\/.*|"(\\.|[^"\\\n])*"/g, ' ');

const rowsOf = (macro) => [...code.matchAll(new RegExp(`^${macro}\\(([^;]*)\\);`, 'gm'))]
    .map((match) => match[1].split(',').map((word) => word.trim()));
const words = new Set(code.match(/\w+/g));
const called = new Set(code.replace(/^[A-Z_]+\([^;]*\);/gm, '').match(/\w+(?=\()/g));
const signatures = new Set(rowsOf('FUNCTION').map((row) => row[1]));
const structs = new Set(rowsOf('STRUCTS').flat());
const values = new Set(rowsOf('(?:ENUM|EQUAL|AT_LEAST)').flat());
const fieldRows = rowsOf('FIELDS');

function structFaults({ name, fields, byPosition }) {
    const pinned = fieldRows.filter((row) => row[0] === name).flatMap((row) => row.slice(2));
    const declared = fields.map((field) => field.name);
    const faults = [
        ...structs.has(name) ? [] : [`struct ${name} is in no STRUCTS row`],
        ...declared.filter((field) => !pinned.includes(field))
            .map((field) => `field ${name}.${field} is in no FIELDS row`),
        ...pinned.filter((field) => !declared.includes(field))
            .map((field) => `field ${name}.${field} is no longer public`)];
    if (byPosition && faults.length === 0 && pinned.join() !== declared.join()) {
        faults.push(`the fields of ${name} must stay in the order ${pinned.join(', ')}`);
    }
    return faults;
}

function faultsOf(entry) {
    const unless = (holds, fault) => (holds ? [] : [`${entry.kind} ${entry.name} ${fault}`]);
    switch (entry.kind) {
    case 'struct':
        return structFaults(entry);
    case 'function':
        return [...unless(signatures.has(entry.name), 'is in no FUNCTION row'),
            ...unless(called.has(entry.name), 'is never called')];
    case 'enumerator':
        return unless(values.has(entry.name), 'is in no ENUM row');
    default:
        return unless(words.has(entry.name), 'is never used');
    }
}

const names = publicNames([path.join(core, 'fixcam'), path.join(port, 'port')],
    [`-I${core}`, `-I${port}`, ...flags]);
const listed = new Set(names.map(({ name }) => name));
const faults = [...names.flatMap(faultsOf),
    ...[...words].filter((word) => /^(fxc|port)_/i.test(word) && !listed.has(word))
        .map((word) => `${word} is no longer public`)];
for (const fault of faults) {
    console.log(`${folder}: ${fault}`);
}
const fieldCount = names.flatMap(({ fields }) => fields ?? []).length;
console.log(`${names.length} public names and ${fieldCount} fields; ${faults.length} faults`);
process.exitCode = faults.length > 0 ? 1 : 0;
