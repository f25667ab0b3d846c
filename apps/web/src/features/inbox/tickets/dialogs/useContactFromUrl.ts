import { api, type Contact } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../../client/index.ts';

/** The contact named by `?newFor=<id>` or `?new=<number>&name=<name>`, or the draft of one not yet stored. */
export function useContactFromUrl(params: URLSearchParams) {
  const id = params.get('newFor');
  const number = params.get('new')?.replace(/\D/g, '') ?? '';
  const isAsked = Boolean(id || number);

  async function find(): Promise<Contact | null> {
    if (id) return call(api.contacts.show, { params: { id: Number(id) } });
    const { contacts } = await call(api.contacts.list, { query: { searchParam: number } });
    return contacts.find((contact) => contact.number === number) ?? contacts.find(spelledOtherwise) ?? null;
  }
  // The search also finds a number's other spelling, which is not the same as holding it inside a longer one.
  const spelledOtherwise = (contact: Contact) =>
    !contact.number.includes(number) && contact.number.endsWith(number.slice(-8));

  const { data: contact, error } = useQuery({
    queryKey: ['askedContact', id, number],
    queryFn: find,
    enabled: isAsked,
    gcTime: 0,
  });
  const draft = contact === null ? { number: `+${number}`, name: params.get('name') ?? '' } : undefined;
  return { isAsked, contact, draft, error };
}
