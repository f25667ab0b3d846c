import path from 'node:path';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { root } from './system/paths.mjs';
import { readTimes } from './timesReporter.ts';

/** So that no long file ends the run alone. Vitest would take a file's size for its duration. */
export default class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const times = readTimes();
    const timeOf = ({ moduleId }: TestSpecification) => times[path.relative(root, moduleId)] ?? 0;
    return (await super.sort(files)).toSorted((a, b) => timeOf(b) - timeOf(a));
  }
}
