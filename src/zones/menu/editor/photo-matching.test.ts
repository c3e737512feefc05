import { expect, test } from 'vitest';
import { matchPhotos } from './photo-matching.ts';

const items = ['Espresso', 'Latte', 'Iced latte', 'Butter croissant', 'Bagel', 'Carrot cake', 'Lemon cake'].map(
  (name) => ({ name, hasPhoto: false }),
);
const placed = (names: string[], among = items) =>
  matchPhotos(names, among).map(({ item, guessed }) => `${item?.name}${guessed ? '?' : ''}`);

test('photos that are named as people name them find their items', () => {
  expect(
    placed(['iced-latte-new.jpg', 'latte-photo.jpg', 'croissant 2.png', 'Bagel (1).jpg', 'CarrotCake.JPG']),
  ).toEqual(['Iced latte', 'Latte', 'Butter croissant', 'Bagel', 'Carrot cake']);
});

test('a name that fits no item, or two, is placed by its order and marked', () => {
  expect(placed(['IMG_2041.jpg', 'cake.jpg', 'espresso.jpg'])).toEqual(['Latte?', 'Iced latte?', 'Espresso']);
});

test('only the very name replaces a photo', () => {
  const taken = items.map((item) => ({ ...item, hasPhoto: true }));
  expect(placed(['bagel.jpg', 'latte art.jpg'], taken)).toEqual(['Bagel', 'undefined?']);
});
