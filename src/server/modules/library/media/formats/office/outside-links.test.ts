import { expect, test } from 'vitest';
import { withoutOutsideLinks } from './outside-links.ts';

function cleaned(xml: string, name = 'content.xml') {
  const others = ['Pictures/a.png', 'Object 1/styles.xml', 'Object 1/Pictures/b.png', '../up', 'file:/etc/x'];
  const parts = Object.fromEntries([...others, name].map((part) => [part, Buffer.from(xml)]));
  return String(withoutOutsideLinks(parts)[name]);
}

test.each(['file:///etc/fonts/fonts.conf', '../up', 'file:/etc/x', '/proc/version', 'https://a.example/', '&#46;./x'])(
  'the link %s is removed, however its attribute is written',
  (link) => {
    expect(cleaned(`<draw:object a="b>c" x:href = '${link}'/>`)).toBe('<draw:object a="b>c" />');
    expect(cleaned(`<!-- <a b=" --><c\nx:href="${link}">`, 'Object 1/content.xml')).not.toContain(link);
  },
);

test('what is embedded stays, and so do hyperlinks and text', () => {
  const xml =
    '<b x:href="Pictures/a.png"/><b x:href="./Object 1"/><text:a x:href="https://a.example/"/><p> x:href="file:///x" ä</p>';
  expect(cleaned(xml)).toBe(xml);
  const inner = '<a x:href="Pictures/b.png"/><a x:href=".."/>';
  expect(cleaned(inner, 'Object 1/content.xml')).toBe(inner);
});
