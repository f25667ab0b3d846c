import { api, type FullContact } from '@balcao/contracts';
import { skipToken, useQuery } from '@tanstack/react-query';
import { call, queryClient, refetch, useLiveEvent } from '../../../client/index.ts';

const keyOf = (id?: number) => ['contact', id];

export const cacheContact = (contact: FullContact): void =>
  void queryClient.setQueryData<FullContact>(keyOf(contact.id), (known) => ({ ...known, ...contact }));

/** Events do not carry its fields, so each one means fetching again, with all else that is cached under its key. */
export function useFullContact(id: number | undefined) {
  useLiveEvent('contact', (event) => {
    if (event.action === 'update' && event.contact.id === id) void refetch(keyOf(id));
  });
  return useQuery({
    queryKey: keyOf(id),
    queryFn: id === undefined ? skipToken : () => call(api.contacts.show, { params: { id } }),
  });
}
