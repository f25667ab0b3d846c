import { api, urlOf, type ImportReport } from '@balcao/contracts';
import {
  Box,
  Button,
  Stack,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
  Typography,
} from '@mui/material';
import { Download } from 'lucide-react';
import { useLanguage } from '../../../client/index.ts';
import { hairline, Notice, phone, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

const COUNTS = ['added', 'updated', 'unchanged', 'refused'] as const;

export function ImportSummary({ report }: { report: ImportReport }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { id, fileName, refused, refusals, skippedSheets, undo, kept } = report;
  if (undo)
    return (
      <Notice tone="info">
        {t(undo === 'done' ? 'undone' : 'undoing')}{' '}
        {kept > 0 && t('kept', { count: kept.toLocaleString(language) })}
      </Notice>
    );
  return (
    <>
      <Typography role="status" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
        {t('finished', { source: fileName ?? t('addressBook') })}
      </Typography>
      <Box
        component="dl"
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(4, 1fr)',
          gap: 2,
          m: 0,
          [phone]: { gridTemplateColumns: '1fr 1fr' },
        }}
      >
        {COUNTS.map((count) => (
          <Box key={count} sx={{ px: 3, py: 2, border: hairline, borderRadius: 1 }}>
            <Typography component="dt" color="textSecondary" sx={{ fontSize: 12 }}>
              {t(count)}
            </Typography>
            <Typography
              component="dd"
              variant="h1"
              color={count === 'refused' && refused > 0 ? 'error' : undefined}
            >
              {report[count].toLocaleString(language)}
            </Typography>
          </Box>
        ))}
      </Box>
      {skippedSheets.length > 0 && (
        <Notice tone="warning">{t('skippedSheets', { names: skippedSheets.join(', ') })}</Notice>
      )}
      {refused > 0 && (
        <>
          <Box
            component="section"
            aria-label={t('refusedRows')}
            tabIndex={0}
            sx={{ maxHeight: 240, overflowY: 'auto' }}
          >
            <Table stickyHeader sx={{ '& th': { bgcolor: 'background.paper' } }}>
              <TableHead>
                <TableRow>
                  <TableCell style={{ width: 72 }}>{t('row')}</TableCell>
                  <TableCell>{t('reason')}</TableCell>
                </TableRow>
              </TableHead>
              <TableBody>
                {refusals.map(({ sheet, row, reason }) => (
                  <TableRow key={`${sheet} ${row}`}>
                    <TableCell sx={{ fontVariantNumeric: 'tabular-nums' }}>
                      {sheet ? `${row} (${sheet})` : row}
                    </TableCell>
                    <TableCell sx={{ overflowWrap: 'anywhere' }}>{reason}</TableCell>
                  </TableRow>
                ))}
              </TableBody>
            </Table>
          </Box>
          <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 3 }}>
            <Button
              startIcon={<Download />}
              href={urlOf(api.spreadsheets.exportRefusals, { params: { id }, query: { language } })}
              download
            >
              {t('downloadRefusals')}
            </Button>
            {refused > refusals.length && (
              <Typography color="textSecondary">{t('onlyFirst', { count: refusals.length })}</Typography>
            )}
          </Stack>
        </>
      )}
    </>
  );
}
