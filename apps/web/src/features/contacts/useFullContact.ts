import { api, type FullContact } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { call, queryClient, refetch, useLiveEvent } from '../../client/index.ts';

const keyOf = (id: number) => ['contact', id];

export const keepContact = (contact: FullContact): void =>
  void queryClient.setQueryData(keyOf(contact.id), contact);

/** A contact with its extra fields. Events do not carry those, so each one means fetching again. */
export function useFullContact(id: number) {
  useLiveEvent('contact', (event) => {
    if (event.action === 'update' && event.contact.id === id) void refetch(keyOf(id));
  });
  return useQuery({ queryKey: keyOf(id), queryFn: () => call(api.contacts.show, { params: { id } }) });
}
