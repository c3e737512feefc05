import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { expect } from 'vitest';
import { COMMAND_FEATURES } from '#contract/commands.ts';
import type { Agent } from './agent.ts';
import { pairedScreen } from './screen.ts';

/** A screen that is online and claims these features, with the calls that commands need. */
export async function capableScreen(agent: Agent, supportedFeatures: string[] = Object.values(COMMAND_FEATURES)) {
  const screen = await pairedScreen(agent, `Screen ${randomUUID()}`, { supportedFeatures });
  await expect.poll(async () => (await agent.device(screen.id)).status).toBe('online');
  return {
    ...screen,
    collect: async () => (await screen.sync()).body.commands,
    commands: async () => (await agent.get('/devices/commands', { device: screen.id })).body.resources,
    async upload(kind: string, body: any, type = 'application/octet-stream', secret = screen.secret) {
      const headers = { authorization: `Bearer ${secret}`, 'content-type': type };
      const response = await fetch(`${agent.url}/player/api/${kind}`, { method: 'POST', headers, body });
      return { status: response.status, body: (await response.json()) as any };
    },
  };
}

export function picture(background = '#ff0000', width = 640, height = 360) {
  return sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();
}
