import type { Connection } from '@balcao/contracts';
import { Box, Button, Typography } from '@mui/material';
import { useTexts, writeNumber } from '../../../../ui/index.ts';
import { ChannelIcon } from '../../../channels/slots/index.ts';
import { texts } from './texts.ts';

interface Props {
  connection: Connection;
  recipient: string;
  hasTicket: boolean;
  disabled: boolean;
  onClick: () => void;
}

/** A connection, and whom it would write to. */
export function ChannelChoice({ connection, recipient, hasTicket, ...button }: Props) {
  const t = useTexts(texts);
  const { name, channel, status, abilities } = connection;
  return (
    <Button
      {...button}
      sx={{ justifyContent: 'start', gap: 3, height: 'auto', minHeight: 52, py: 1.5, textAlign: 'start' }}
    >
      <ChannelIcon channel={channel} size={18} />
      <Box component="span" sx={{ display: 'grid', minWidth: 0 }}>
        <Typography component="span" noWrap sx={{ fontWeight: 500 }}>
          {status === 'CONNECTED' ? name : t('down', { name })}
        </Typography>
        <Typography variant="caption" color="textSecondary" noWrap>
          {abilities.numbers ? writeNumber(recipient) : recipient}
        </Typography>
        {hasTicket && (
          <Typography variant="caption" color="primary">
            {t('openExisting')}
          </Typography>
        )}
      </Box>
    </Button>
  );
}
