import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { vi } from 'vitest';
import { scratchFolder } from './scratch.ts';

export const PATIENTLY = { timeout: 60_000, interval: 100 };

export async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

async function run(program: string, args: string[], folder: ReturnType<typeof scratchFolder>, signal: NodeJS.Signals) {
  const child = spawn(program, args, {
    cwd: folder.path,
    stdio: 'ignore',
    env: { PATH: `${process.env.PATH}:/usr/sbin`, HOME: folder.path },
  });
  await once(child, 'spawn').catch(() => Promise.reject(new Error(`${program} is not on PATH. .ci/run installs it.`)));
  const ended = once(child, 'close');
  return async () => {
    child.kill(signal);
    await ended;
    folder.remove();
  };
}

/** SeaweedFS on loopback, with one bucket that needs a key. */
export async function startObjectStore() {
  const folder = scratchFolder();
  const key = { accessKeyId: 'placard', secretAccessKey: 'a/secret+key' };
  const identity = {
    name: 'placard',
    credentials: [{ accessKey: key.accessKeyId, secretKey: key.secretAccessKey }],
    actions: ['Admin'],
  };
  writeFileSync(join(folder.path, 's3.json'), JSON.stringify({ identities: [identity] }));
  const names = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [`-${part}.port`, `-${part}.port.grpc`]);
  const ports = await freePorts(names.length);
  const flags =
    '-dir=. -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false -master.volumeSizeLimitMB=64 -volume.max=20 -s3 -s3.config=s3.json -s3.port.iceberg=0';
  const close = await run(
    'weed',
    ['server', ...flags.split(' '), ...names.map((name, index) => `${name}=${ports[index]}`)],
    folder,
    'SIGKILL',
  );

  const client = new AwsClient({ ...key, service: 's3', region: 'us-east-1', retries: 0 });
  const put = (path: string, body?: string) =>
    client.fetch(`http://127.0.0.1:${ports[0]}/${path}`, { method: 'PUT', body }).then(
      ({ ok }) => ok,
      () => false,
    );
  await vi.waitUntil(() => put('signage').then(() => put('signage/ready', 'yes')), PATIENTLY);
  return {
    url: `http://${key.accessKeyId}:${encodeURIComponent(key.secretAccessKey)}@127.0.0.1:${ports[0]}/signage`,
    close,
  };
}

/** nginx with the manual's own configuration. Only its ports and its certificate are others. */
export async function startNginx(port: number, upstreams: number[]) {
  const folder = scratchFolder();
  chmodSync(folder.path, 0o755);
  const request =
    'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem';
  execFileSync('openssl', request.split(' '), { cwd: folder.path, stdio: 'ignore' });
  const site = /```nginx\n([^`]+)```/
    .exec(readFileSync('docs/deploying.md', 'utf8'))[1]
    .replace(/:808(\d)\b/g, (_, index) => `:${upstreams[index]}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/placard', folder.path);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join('');
  writeFileSync(
    join(folder.path, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary} ${site} }`,
  );
  const certificate = readFileSync(join(folder.path, 'fullchain.pem'), 'utf8');
  return {
    certificate,
    close: await run('nginx', ['-p', folder.path, '-c', 'nginx.conf', '-e', 'stderr'], folder, 'SIGTERM'),
  };
}

/** Caddy with the Compose file's configuration, on loopback. Its certificates come from an authority in a scratch folder, which nothing else trusts. */
export async function startCaddy(host: string, [httpsPort, httpPort]: number[], upstream: string) {
  const folder = scratchFolder();
  const options = [
    ...['local_certs', 'skip_install_trust', 'ocsp_stapling off', 'storage file_system storage'],
    ...['default_bind 127.0.0.1', 'auto_https disable_redirects', `https_port ${httpsPort}`, `http_port ${httpPort}`],
  ];
  const configuration = readFileSync('deploy/Caddyfile', 'utf8')
    .replace('{\n', `{\n${options.join('\n')}\n`)
    .replace('{$PLACARD_HOST}', host)
    .replaceAll('placard:8080', upstream);
  writeFileSync(join(folder.path, 'Caddyfile'), configuration);
  const close = await run('caddy', ['run', '--config', 'Caddyfile'], folder, 'SIGKILL');
  const root = join(folder.path, 'storage/pki/authorities/local/root.crt');
  return { authority: () => readFileSync(root, 'utf8'), close };
}

/** A line to a service of the test's own, which can be cut and mended. `url` is the service's, by way of the line. */
export async function cuttableLine(address: string) {
  const target = new URL(address);
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    const far = connect(Number(target.port), target.hostname);
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(one.setNoDelay());
      one
        .on('error', () => {})
        .on('close', () => sockets.delete(one) && other.destroy())
        .pipe(other);
    }
  });
  const [port] = await freePorts(1);
  const mend = () => once(server.listen(port, '127.0.0.1'), 'listening');
  await mend();
  return {
    url: Object.assign(new URL(address), { port }).href,
    mend,
    cut() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
