import { BaseSequencer, type TestSpecification } from 'vitest/node';

const LONG = /tests\/(chaos|commands\/(start|demo)|isolation|operations\/backup)/;

/** Vitest takes a file's size for its duration. These are small and long, and would end the run alone. */
export default class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isLong = ({ moduleId }: TestSpecification) => Number(LONG.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}
