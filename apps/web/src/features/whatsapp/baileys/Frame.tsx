import type { Connection } from '@balcao/contracts';
import { CircularProgress, styled } from '@mui/material';
import { hairline } from '../../../ui/index.ts';
import { ConnectionState, SessionButtons } from '../../channels/sessions/index.ts';

export const Frame = styled('div')({
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: 12,
  padding: 16,
  border: hairline,
  borderRadius: 10,
  textAlign: 'center',
});

/** In place of a code: why there is none, and what can be done. */
export function WithoutCode({ connection, height }: { connection: Connection; height?: number }) {
  return (
    <Frame role="status" sx={{ minHeight: height, '& .MuiStack-root': { justifyContent: 'center' } }}>
      <ConnectionState connection={connection} />
      {connection.status === 'DISCONNECTED' ? (
        <SessionButtons connection={connection} />
      ) : (
        <CircularProgress size={20} aria-hidden />
      )}
    </Frame>
  );
}
