import {
  fieldFinder,
  valuesIn,
  type ContactDraft,
  type ContactField,
  type ExtraField,
  type GivenValues,
} from '@balcao/contracts';
import { z } from 'zod';
import { parseInput } from '../../infra/errors/index.ts';
import { filledAmong, valuesAsExtraInfo, withValues, type ValueHolder } from '../fields/index.ts';

export const readGivenValues = (fields: ContactField[], given: GivenValues) =>
  parseInput(z.object({ fields: valuesIn(fields) }), { fields: given }).fields;

/** A contact's values after a draft's `extraInfo`, `otherInfo` and `fields`, in that order. */
export function valuesAfter(
  fields: ContactField[],
  stored: ValueHolder,
  draft: Partial<ContactDraft>,
): ValueHolder {
  const fieldNamed = fieldFinder(fields);
  const shown = valuesAsExtraInfo(fields, stored.fields);
  const given = new Map<string, string>();
  const kept = new Set<ContactField>();

  function fillsAField({ name, value }: ExtraField): boolean {
    const field = fieldNamed(name);
    if (!field || !value || given.has(field.key) || kept.has(field)) return false;
    // A second value for a field, such as a merge leaves, stays beside it.
    if (!draft.extraInfo && field.id in stored.fields) return false;
    // One that comes back as it was shown is left alone, even if it does not fit.
    if (shown.some((each) => each.name === field.label && each.value === value)) kept.add(field);
    else given.set(field.key, value);
    return true;
  }

  const extraInfo =
    (draft.extraInfo ?? draft.otherInfo)?.filter((each) => !fillsAField(each)) ?? stored.extraInfo;
  const emptied = draft.extraInfo
    ? filledAmong(fields, stored.fields).filter(([field]) => !kept.has(field))
    : [];
  const changes = Object.fromEntries([
    ...emptied.map(([{ key }]) => [key, null]),
    ...given,
    ...Object.entries(draft.fields ?? {}),
  ]) as GivenValues;
  return { fields: withValues(stored.fields, readGivenValues(fields, changes)), extraInfo };
}
