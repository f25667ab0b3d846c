import { recurrenceMonths, type Recurrence } from '../../accounts/companies/index.ts';
import { centavosOf, fromCentavos } from '../../infra/money/index.ts';

/** What one recurrence costs, on a plan that costs `monthly`. */
export const priceOf = (monthly: string | number, recurrence: Recurrence): string =>
  fromCentavos(centavosOf(monthly) * recurrenceMonths[recurrence]);

/** `2027-01-31` as `31/01/2027`, which is how all three languages write it. */
export const writeDay = (day: string): string => day.split('-').toReversed().join('/');
