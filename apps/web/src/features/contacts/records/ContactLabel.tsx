import { Box, Stack, Typography } from '@mui/material';
import { writeNumber } from '../../../ui/index.ts';
import { ContactAddress, type AddressedContact } from './ContactAddress.tsx';
import { ContactAvatar } from './ContactAvatar.tsx';
import { useContactName } from './useContactName.ts';

/** Enough to tell a contact from its namesakes. */
export function ContactLabel({ contact }: { contact: AddressedContact }) {
  const name = useContactName()(contact);
  const number = writeNumber(contact.number);
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 2, minWidth: 0 }}>
      <ContactAvatar contact={contact} />
      <Box sx={{ minWidth: 0 }}>
        <Typography noWrap sx={{ fontWeight: 500 }}>
          {name}
        </Typography>
        {number !== name && (
          <Typography noWrap color="textSecondary" sx={{ fontSize: 12, lineHeight: '16px' }}>
            <ContactAddress contact={contact} />
          </Typography>
        )}
      </Box>
    </Stack>
  );
}
