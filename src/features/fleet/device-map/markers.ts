import type { Cluster } from '#contract/schemas/device-map.ts';
import { type Point, project, union, worldWidth } from './projection.ts';

/** In pixels, between the middles of two markers. */
const SPACING = 50;
const LABEL_ROOM = { across: 150, down: 64 };

export interface Marker extends Cluster, Point {
  /** No other marker is where its label goes. */
  roomy: boolean;
}

/** Joins the clusters that would cover each other at this zoom. Each joins a larger one, which stays in its place. */
export function markersOf(clusters: Cluster[], zoom: number): Marker[] {
  const scale = worldWidth(zoom);
  const near = (one: Point, other: Point, across: number, down: number): boolean =>
    Math.abs(one.x - other.x) * scale < across && Math.abs(one.y - other.y) * scale < down;

  const markers: Marker[] = [];
  for (const cluster of clusters.toSorted((a, b) => b.count - a.count || a.id - b.id)) {
    const point = project(cluster.longitude, cluster.latitude);
    const larger = markers.find((marker) => near(marker, point, SPACING, SPACING));
    if (!larger) markers.push({ ...cluster, ...point, roomy: false });
    else
      Object.assign(larger, union(larger, cluster), {
        count: larger.count + cluster.count,
        online: larger.online + cluster.online,
        label: null,
      });
  }
  for (const marker of markers)
    marker.roomy =
      marker.label !== null &&
      !markers.some((other) => other !== marker && near(marker, other, LABEL_ROOM.across, LABEL_ROOM.down));
  // In reading order, for the Tab key.
  return markers.sort((a, b) => a.y - b.y || a.x - b.x);
}

/** Whether zooming in as far as the map goes would part its devices. */
export function canPart({ west, south, east, north }: Cluster, mostZoom: number): boolean {
  const [from, to] = [project(west, north), project(east, south)];
  return Math.max(to.x - from.x, to.y - from.y) * worldWidth(mostZoom) > 2 * SPACING;
}
