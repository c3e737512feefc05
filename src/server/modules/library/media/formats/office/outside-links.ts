/** No tag holds a `<`, even in quotes. */
const TAG = /<(?:[^<>"']|"[^<"]*"|'[^<']*')*>/g;
const ATTRIBUTE = /(?<=\s)([^\s="']+)\s*=\s*("[^"]*"|'[^']*')/g;
const HYPERLINK = /^<\w+:a\s/;

/** The parts of a package, and the folders that hold its embedded objects. */
function placesIn(names: string[]): Set<string> {
  return new Set(names.flatMap((name) => [name, name.slice(0, Math.max(0, name.lastIndexOf('/')))]));
}

/**
 * An OpenDocument file names other files in `href` attributes, and LibreOffice opens them. Each that leads out of the package
 * is removed. A hyperlink is never opened, and stays.
 */
export function withoutOutsideLinks(parts: Record<string, Uint8Array>): Record<string, Uint8Array> {
  const places = placesIn(Object.keys(parts).filter((name) => !/^\/|\.\.|[:\\%&]/.test(name)));
  return Object.fromEntries(
    Object.entries(parts).map(([name, part]) => {
      if (!name.endsWith('.xml')) return [name, part];
      const folder = name.slice(0, name.lastIndexOf('/') + 1);
      function confined(attribute: string, key: string, quoted: string): string {
        const target = quoted.slice(1, -1).replace(/^#?(\.\/)?|\/$/g, '');
        // A chart names the document around it by `..`.
        const inside = places.has(folder + target) || places.has(target) || target === '..';
        return inside || !key.endsWith(':href') ? attribute : '';
      }
      const text = Buffer.from(part.buffer, part.byteOffset, part.length).toString();
      const changed = text.replace(TAG, (tag) =>
        tag.includes(':href') && !HYPERLINK.test(tag) ? tag.replace(ATTRIBUTE, confined) : tag,
      );
      return [name, changed === text ? part : Buffer.from(changed)];
    }),
  );
}
