import type { Dashboard } from '@balcao/contracts';
import { Box, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import { useLanguage } from '../../../client/index.ts';
import { color, DotLabel, sharedTexts, useTexts } from '../../../ui/index.ts';
import { Panel } from './Panel.tsx';
import { texts } from './texts.ts';
import { writeFigure } from './writeFigure.ts';

export function Attendants({ attendants }: { attendants: Dashboard['attendants'] }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();

  return (
    <Panel title={t('attendants')} isEmpty={attendants.length === 0}>
      <Box tabIndex={0} sx={{ overflowX: 'auto' }}>
        <Table sx={{ whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}>
          <TableHead>
            <TableRow>
              <TableCell>{shared('name')}</TableCell>
              <TableCell>{t('status')}</TableCell>
              <TableCell align="right">{t('supportFinished')}</TableCell>
              <TableCell align="right">{t('avgSupportTime')}</TableCell>
              <TableCell align="right">{t('rating')}</TableCell>
            </TableRow>
          </TableHead>
          <TableBody>
            {attendants.map(({ id, name, isDeleted, online, tickets, avgSupportTime, rating }) => (
              <TableRow key={id}>
                <TableCell>{name || t('noAgent')}</TableCell>
                <TableCell>
                  {name && (
                    <DotLabel
                      color={color(online ? 'success.main' : 'control.border')}
                      name={t(isDeleted ? 'deletedAgent' : online ? 'online' : 'offline')}
                    />
                  )}
                </TableCell>
                <TableCell align="right">{writeFigure(tickets, 'count', language)}</TableCell>
                <TableCell align="right">{writeFigure(avgSupportTime, 'minutes', language)}</TableCell>
                <TableCell align="right">{writeFigure(rating || null, 'count', language)}</TableCell>
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </Box>
    </Panel>
  );
}
