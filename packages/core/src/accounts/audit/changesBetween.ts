import type { AuditChange } from '@balcao/contracts';

type Fields = Record<string, unknown>;

const SECRET = /(token|secret|password|key|jsonContent|hookPath)$/i;
const BOOKKEEPING = new Set([
  'id',
  'companyId',
  'createdAt',
  'updatedAt',
  'revision',
  'qrcode',
  'noticeUrl',
  'downReason',
  'channel',
  'abilities',
  'lastUsedAt',
  'receivedFields',
  'settings',
]);
const HIDDEN = '•••';
const MOST_CHARACTERS = 200;

/** A value in a few words: a record by its name, and a list by its items. */
function written(value: unknown): string {
  if (value === undefined || value === null) return '';
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return value.map(written).join(', ');
  return typeof value === 'object' && 'name' in value ? written(value.name) : JSON.stringify(value);
}

const without = (list: unknown = [], others: unknown = []) =>
  (list as unknown[]).filter((item) => !(others as unknown[]).includes(item));

/** How two showings of a record differ. Of a secret, it says only that it changed. */
export function changesBetween(before: Fields, after: Fields): AuditChange[] {
  return Object.keys(after).flatMap((field) => {
    const [was, is] = [before[field], after[field]];
    // A role has too many permissions to list, so only those taken and given are.
    const [from, to] = (field === 'permissions' ? [without(was, is), without(is, was)] : [was, is]).map(
      written,
    ) as [string, string];
    if (from === to || BOOKKEEPING.has(field)) return [];
    const shown = (text: string) =>
      text && SECRET.test(field)
        ? HIDDEN
        : text.slice(0, field === 'permissions' ? undefined : MOST_CHARACTERS);
    return { field, from: shown(from), to: shown(to) };
  });
}
