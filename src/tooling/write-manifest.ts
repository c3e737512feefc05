// Writes the package's manifest and the manual's reference tables from the elements' doc comments.

import { writeFileSync } from 'node:fs';
import { referenceOf } from './element-reference.ts';
import { describeElements, manifestOf } from './manifest.ts';

const elements = describeElements();
writeFileSync('widgets/custom-elements.json', `${JSON.stringify(manifestOf(elements), null, 2)}\n`);
writeFileSync('docs/elements.md', referenceOf(elements));
