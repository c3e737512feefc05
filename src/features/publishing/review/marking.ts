/** A stretch of a text. A `marked` one is not in the text that it is compared with. */
export interface Run {
  text: string;
  marked: boolean;
}

/** Beyond this many pairs of words, all between the first and the last difference is marked. */
const MOST_PAIRS = 1_000_000;

/** Whole words, so that 3.60 and 0.36 share nothing. */
const wordsOf = (text: string): string[] => text.split(/(\s)/).filter(Boolean);

/** The places, in each list, of their longest common subsequence. */
function commonPlaces(one: string[], other: string[]): [Set<number>, Set<number>] {
  const common: [Set<number>, Set<number>] = [new Set(), new Set()];
  function keep(left: number, right: number): void {
    common[0].add(left);
    common[1].add(right);
  }
  let [start, endOne, endOther] = [0, one.length, other.length];
  for (; start < Math.min(endOne, endOther) && one[start] === other[start]; start++) keep(start, start);
  while (start < Math.min(endOne, endOther) && one[endOne - 1] === other[endOther - 1]) keep(--endOne, --endOther);
  const [rows, columns] = [endOne - start, endOther - start];
  if (rows * columns > MOST_PAIRS) return common;

  const lengths = new Uint16Array((rows + 1) * (columns + 1));
  const lengthAt = (row: number, column: number): number => lengths[row * (columns + 1) + column] as number;
  const same = (row: number, column: number): boolean => one[start + row] === other[start + column];
  for (let row = rows - 1; row >= 0; row--)
    for (let column = columns - 1; column >= 0; column--)
      lengths[row * (columns + 1) + column] = same(row, column)
        ? lengthAt(row + 1, column + 1) + 1
        : Math.max(lengthAt(row + 1, column), lengthAt(row, column + 1));
  for (let [row, column] = [0, 0]; row < rows && column < columns; ) {
    if (same(row, column)) keep(start + row++, start + column++);
    else if (lengthAt(row + 1, column) >= lengthAt(row, column + 1)) row++;
    else column++;
  }
  return common;
}

function runsOf(words: string[], common: Set<number>): Run[] {
  const runs: Run[] = [];
  for (const [place, text] of words.entries()) {
    const [last, marked] = [runs.at(-1), !common.has(place)];
    if (last?.marked === marked) last.text += text;
    else runs.push({ text, marked });
  }
  return runs;
}

/** Both texts, with the words marked that the other lacks. */
export function markWords(before: string, after: string): [Run[], Run[]] {
  const [one, other] = [wordsOf(before), wordsOf(after)];
  const [inOne, inOther] = commonPlaces(one, other);
  return [runsOf(one, inOne), runsOf(other, inOther)];
}
