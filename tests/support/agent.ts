import { WebSocket } from 'ws';
import { PASSWORD } from '../../demo/logins.ts';

export interface Reply {
  status: number;
  body: any;
  headers: Headers;
}

/** Records what a socket hears. */
export async function openSocket(url: string, token?: string, headers: Record<string, string> = {}) {
  const socket = new WebSocket(url.replace(/^http/, 'ws'), { headers });
  const heard: any[] = [];
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  const send = (message: object) => socket.send(JSON.stringify(message));
  const next = (type: string) =>
    new Promise<any>((resolve) =>
      socket.on('message', (data) => JSON.parse(String(data)).type === type && resolve(JSON.parse(String(data)))),
    );

  socket.on('message', (data) => heard.push(JSON.parse(String(data))));
  socket.on('open', () => send({ type: 'authenticate', token }));
  const admitted = await Promise.race([next('ready').then(() => true), closed.then(() => false)]);
  return {
    socket,
    admitted,
    closed,
    send,
    next,
    heard: (type: string) => heard.filter((message) => message.type === type),
    /** Resolves once everything that the server sent before now has arrived. */
    async settle() {
      send({ type: 'heartbeat' });
      await next('alive');
    },
  };
}

/** Calls the API as a browser would: as the console, or, given an origin, as a widget on that site. */
export class Agent {
  cookies = new Map<string, string>();
  tokens: any;
  headers: Record<string, string> = {};

  constructor(
    readonly url: string,
    readonly origin?: string,
  ) {}

  #headers() {
    const xsrf = this.cookies.get('XSRF-TOKEN');
    return {
      cookie: [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; '),
      ...(this.origin && { origin: this.origin }),
      ...(xsrf && { 'x-xsrf-token': xsrf }),
      ...this.headers,
    };
  }

  async call(method: string, path: string, body?: unknown): Promise<Reply> {
    if (method !== 'GET' && !this.origin && !this.cookies.has('XSRF-TOKEN')) await this.get('/csrf-cookie');
    const raw = typeof body === 'string' || body instanceof FormData || body instanceof Blob;
    const response = await fetch(new URL(path.startsWith('http') ? path : `/spa/api${path}`, this.url), {
      method,
      redirect: 'manual',
      body: raw ? body : JSON.stringify(body),
      headers: {
        ...(body !== undefined && (!raw || typeof body === 'string') && { 'content-type': 'application/json' }),
        ...(this.tokens && { authorization: `Bearer ${this.tokens.token}` }),
        ...this.#headers(),
      },
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^(.*?)=(.*?)(?:;|$)/.exec(cookie);
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const json = response.headers.get('content-type')?.includes('json');
    const reply = {
      status: response.status,
      headers: response.headers,
      body: json ? await response.json() : Buffer.from(await response.arrayBuffer()),
    };
    if (reply.body.renewal) this.tokens = reply.body;
    return reply;
  }

  get(path: string, query: Record<string, unknown> = {}) {
    const search = new URLSearchParams(query as Record<string, string>).toString();
    return this.call('GET', search ? `${path}?${search}` : path);
  }

  post(path: string, body?: unknown) {
    return this.call('POST', path, body);
  }

  login(email: string, password = PASSWORD) {
    return this.post('/auth/login', { email, password });
  }

  async signIn(email: string, password = PASSWORD) {
    const { status, body } = await this.login(email, password);
    if (status !== 200) throw new Error(`${email} could not sign in: ${body.message}`);
    return this;
  }

  operate(operation: string, resources: number[], data?: unknown) {
    return this.post('/devices/operations', { operation, resources, data });
  }

  rename(id: number, name: unknown) {
    return this.operate('patch', [id], { resources: [{ id, name }] });
  }

  async device(id: number) {
    return (await this.get(`/devices/${id}`)).body.resource;
  }

  live() {
    return openSocket(`${this.url}/spa/api/live`, this.tokens?.token, this.#headers());
  }
}
