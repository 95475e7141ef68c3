import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { one, optionalNumber, parseOptions } from './options.ts';
import { SITE } from './site.ts';

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 8000;

export async function serveCommand(args: string[]): Promise<void> {
  const { values } = parseOptions({ args, options: { port: one } });
  const port = optionalNumber('--port', values.port);
  // Importing it would slow the start of every other command.
  const { createServer } = process.getBuiltinModule('node:http');
  const server = createServer(sirv(SITE, { dev: true, etag: true }));
  const listen = (on: number) => once(server.listen(on, LOOPBACK), 'listening');
  await listen(port ?? USUAL_PORT).catch((error: unknown) => {
    if (port === undefined) return listen(0);
    throw new Error(`Can't listen on port ${port}: ${(error as Error).message}. Choose another with --port.`);
  });
  const bound = server.address() as AddressInfo;
  console.log(`The tutorial is at http://${bound.address}:${bound.port}/ (Ctrl+C stops it).`);
}
