import type { Contact, ContactAccount } from '@balcao/contracts';
import { styled } from '@mui/material';
import { writeNumber } from '../../../ui/index.ts';
import { ChannelIcon, useChannelName } from '../../channels/slots/index.ts';
import { ForgeryMark } from './ForgeryMark.tsx';

const ACCOUNTS_SHOWN = 2;

const Line = styled('span')({
  display: 'flex',
  alignItems: 'center',
  gap: 4,
  minWidth: 0,
  whiteSpace: 'nowrap',
});
const Cut = styled('span')({ overflow: 'hidden', textOverflow: 'ellipsis' });

/** The contact that a ticket or a message carries comes without its accounts. */
export type AddressedContact = Contact & { accounts?: ContactAccount[] };

/** In one line: the number, else who the contact is on other channels, else `otherwise`. */
export function ContactAddress({
  contact,
  otherwise = contact.email,
}: {
  contact: AddressedContact;
  otherwise?: string;
}) {
  const nameOf = useChannelName();
  const { number, accounts = [] } = contact;
  if (number || accounts.length === 0)
    return (
      <Line>
        <Cut>{writeNumber(number) || otherwise}</Cut>
      </Line>
    );
  return (
    <Line sx={{ gap: 2 }}>
      {accounts.slice(0, ACCOUNTS_SHOWN).map(({ channel, label, mayBeForged }) => (
        <Line key={`${channel} ${label} ${mayBeForged}`}>
          <ChannelIcon channel={channel} />
          <Cut title={label ?? undefined}>{label ?? nameOf(channel)}</Cut>
          {mayBeForged && <ForgeryMark isBrief />}
        </Line>
      ))}
      {accounts.length > ACCOUNTS_SHOWN && `+${accounts.length - ACCOUNTS_SHOWN}`}
    </Line>
  );
}
