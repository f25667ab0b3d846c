import { rowTints } from '../../../../ui/index.ts';

export function dueTint(daysLeft: number): string | undefined {
  if (daysLeft > 5) return undefined;
  if (daysLeft === 5) return rowTints.yellow;
  return daysLeft >= -3 ? rowTints.orange : rowTints.red;
}
