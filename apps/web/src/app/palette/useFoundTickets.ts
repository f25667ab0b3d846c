import { addressOfMatch, api, plainText } from '@balcao/contracts';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck, Clock, MessageSquare } from 'lucide-react';
import { call, navigate } from '../../client/index.ts';
import { useContactName } from '../../features/contacts/records/index.ts';
import { useDelayed } from '../../ui/index.ts';
import type { Option } from './PaletteOptions.tsx';

const TYPING_PAUSE_MS = 200;
const icons = { pending: Clock, open: MessageSquare, closed: CircleCheck };

export function useFoundTickets(search: string) {
  const nameOf = useContactName();
  const settled = useDelayed(search, TYPING_PAUSE_MS) === search;
  const wanted = search.length >= 2;
  const { data, error } = useQuery({
    queryKey: ['palette', search],
    queryFn: () => call(api.tickets.list, { query: { searchParam: search, showAll: true, pageSize: 8 } }),
    enabled: wanted && settled,
    gcTime: 0,
  });
  const options = (data?.tickets ?? []).map((ticket): Option => ({
    id: ticket.uuid,
    group: 'found',
    label: nameOf(ticket.contact),
    detail: plainText(ticket.match?.excerpt ?? ticket.matchingNote ?? ticket.protocol),
    icon: icons[ticket.status],
    run: () => navigate(addressOfMatch(ticket)),
  }));
  return { options, error, searching: wanted && !data };
}
