// Prints the tables of docs/validation.md, and fails where one shows a fault.
// `npm run validate -- calibration --size 0.1 --only rating --cores 1` runs a little of one.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { printTable } from '../bench/judge.js';
import { agreementTable } from './agreement.js';
import { calibrationTable } from './calibration.js';
import { coverageTable } from './coverage.js';
import { diagnosticsTable } from './diagnostics.js';
import { poolingTable } from './pooling.js';

const PARTS = {
  calibration: calibrationTable,
  coverage: coverageTable,
  pooling: poolingTable,
  agreement: agreementTable,
  diagnostics: diagnosticsTable,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '1' },
    cores: { type: 'string', default: String(availableParallelism()) },
    only: { type: 'string', default: '' },
  },
});
const settings = { size: Number(values.size), cores: Number(values.cores), chosen: (row) => row.includes(values.only) };
if (!positionals.every((part) => part in PARTS)) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
if (!(settings.size >= 0.01)) throw new Error('The size must be 0.01 or more.');
if (!Number.isInteger(settings.cores) || settings.cores < 1) throw new Error('The cores must number 1 or more.');

for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const before = process.cpuUsage();
  const { caption, header, rows, faults } = await PARTS[part](settings);
  const { user, system } = process.cpuUsage(before);
  console.log(`${caption} \`npm run validate -- ${part}\` took ${Math.round((user + system) / 1e6)} s of CPU time.\n`);
  printTable(header, rows);
  for (const fault of faults) console.error(`Fault: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
