import { api, type FullContact } from '@balcao/contracts';
import { skipToken, useQuery } from '@tanstack/react-query';
import { call, queryClient, refetch, useLiveEvent } from '../../../client/index.ts';

const keyOf = (id?: number) => ['contact', id];

export const cacheContact = (contact: FullContact): void =>
  void queryClient.setQueryData<FullContact>(keyOf(contact.id), (known) => ({ ...known, ...contact }));

/** A contact with its extra fields. Events do not carry those, so each one means fetching again. */
export function useFullContact(id: number | undefined) {
  useLiveEvent('contact', (event) => {
    if (event.action === 'update' && event.contact.id === id) void refetch(keyOf(id));
  });
  return useQuery({
    queryKey: keyOf(id),
    queryFn: id === undefined ? skipToken : () => call(api.contacts.show, { params: { id } }),
  });
}
