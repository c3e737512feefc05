import type { Area } from '#contract/schemas/device-map.ts';

/** In Web Mercator, from 0 to 1 across the world and down it. Or, where it says so, in pixels. */
export interface Point {
  x: number;
  y: number;
}

/** The point in the middle of the map. At zoom 0 the world is one tile wide. */
export interface Camera extends Point {
  zoom: number;
}

export interface Size {
  width: number;
  height: number;
}

const TILE_SIZE = 256;
export const WORLD: Area = { west: -180, south: -90, east: 180, north: 90 };

const FIT_MARGIN = 64;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export const worldWidth = (zoom: number): number => TILE_SIZE * 2 ** zoom;

export function project(longitude: number, latitude: number): Point {
  const y = 0.5 - Math.asinh(Math.tan((latitude * Math.PI) / 180)) / (2 * Math.PI);
  return { x: longitude / 360 + 0.5, y: clamp(y, 0, 1) };
}

/** The edges of the map stand for all that lies beyond them. */
function latitudeAt(y: number): number {
  if (y <= 0 || y >= 1) return y <= 0 ? 90 : -90;
  return (Math.atan(Math.sinh((0.5 - y) * 2 * Math.PI)) * 180) / Math.PI;
}

/** In pixels from the map's top left corner. */
export function pixelOf({ x, y }: Point, camera: Camera, { width, height }: Size): Point {
  const scale = worldWidth(camera.zoom);
  return { x: (x - camera.x) * scale + width / 2, y: (y - camera.y) * scale + height / 2 };
}

/** What is in view, and a quarter more on each side. */
export function areaAround({ x, y, zoom }: Camera, { width, height }: Size): Area {
  const [across, down] = [(0.75 * width) / worldWidth(zoom), (0.75 * height) / worldWidth(zoom)];
  const longitudeAt = (at: number): number => (clamp(at, 0, 1) - 0.5) * 360;
  return {
    west: longitudeAt(x - across),
    south: latitudeAt(y + down),
    east: longitudeAt(x + across),
    north: latitudeAt(y - down),
  };
}

export function union(one: Area, other: Area): Area {
  return {
    west: Math.min(one.west, other.west),
    south: Math.min(one.south, other.south),
    east: Math.max(one.east, other.east),
    north: Math.max(one.north, other.north),
  };
}

export function cameraOn({ west, south, east, north }: Area, { width, height }: Size, mostZoom: number): Camera {
  const [from, to] = [project(west, north), project(east, south)];
  const room = (side: number): number => Math.max(side / 2, side - 2 * FIT_MARGIN);
  const scale = Math.min(room(width) / (to.x - from.x), room(height) / (to.y - from.y));
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, zoom: Math.min(mostZoom, Math.log2(scale / TILE_SIZE)) };
}

export function limitedZoom(zoom: number, { width }: Size, mostZoom: number): number {
  return clamp(zoom, Math.max(0, Math.log2((0.8 * width) / TILE_SIZE)), mostZoom);
}

/** Keeps the world in view. A margin lets a marker at its very edge be seen whole. */
export function confined(camera: Camera, size: Size, mostZoom: number): Camera {
  const zoom = limitedZoom(camera.zoom, size, mostZoom);
  const within = (at: number, side: number): number => {
    const half = Math.min(0.5, (side / 2 - FIT_MARGIN) / worldWidth(zoom));
    return clamp(at, half, 1 - half);
  };
  return { x: within(camera.x, size.width), y: within(camera.y, size.height), zoom };
}
