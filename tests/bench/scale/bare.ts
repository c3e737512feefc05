import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';

// The peer: nothing but `ws`. Any HTTP request makes it tell every socket.

const server = createServer((_, response) => {
  for (const socket of sockets.clients) socket.send('{"type":"changed"}');
  response.end();
});
const sockets = new WebSocketServer({ server }).on('connection', (socket) =>
  socket.on('message', (data) =>
    socket.send(String(data).includes('authenticate') ? '{"type":"ready"}' : '{"type":"alive"}'),
  ),
);
server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, () =>
  process.send((server.address() as AddressInfo).port),
);
process.on('disconnect', () => process.exit());
