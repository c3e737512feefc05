import type { FastifyRequest } from 'fastify';
import { type DestinationStream, destination, type Logger, pino } from 'pino';
import { MEGABYTE } from '#contract/constants.ts';

/** It may be a file on a full disk, which must not end the server. Lines then wait, up to a bound. */
function standardOutput(): DestinationStream {
  const stream = destination({ dest: 1, sync: false, maxLength: 16 * MEGABYTE });
  // Only a write that is taken makes it try again.
  return stream.on('error', () => {}).on('drop', () => stream.write(''));
}

/** JSON lines. Requests and errors are logged from a list of safe fields, so that no secret can slip in. */
export function createLog(level: string, to = standardOutput()): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: {
        // The route's pattern stands for the address, which may carry a token.
        req: (request: FastifyRequest) => ({ method: request.method, route: request.routeOptions.url, ip: request.ip }),
        err: ({ name, message, code, stack }: NodeJS.ErrnoException) => ({ name, message, code, stack }),
      },
    },
    to,
  );
}
