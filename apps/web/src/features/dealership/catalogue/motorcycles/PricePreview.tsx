import { writeMoney, type PriceReport } from '@balcao/contracts';
import { Button, Typography } from '@mui/material';
import { useState } from 'react';
import { useLanguage } from '../../../../client/index.ts';
import { Notice, Pill, ResourceTable, rowTints, useTexts, type Column } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

type Change = PriceReport['changes'][number];

const ROWS_AT_FIRST = 100;
/** A change this large is more often a slip than a decision. */
const STARTLING = 0.3;

const riseOf = ({ formerValue, value }: Change) => (formerValue ? value / formerValue - 1 : 0);
const isStartling = (change: Change) => Math.abs(riseOf(change)) >= STARTLING;

export function PricePreview({ report }: { report: PriceReport }) {
  const { changes, unchanged, refusals, linksToReview } = report;
  const t = useTexts(texts);
  const percent = new Intl.NumberFormat(useLanguage(), {
    style: 'percent',
    signDisplay: 'always',
    maximumFractionDigits: 1,
  });
  const added = changes.filter(({ formerValue }) => formerValue === null).length;
  return (
    <>
      <Typography role="status">
        {t('tally', { changed: changes.length - added, added, unchanged, refused: refusals.length })}
      </Typography>
      {linksToReview > 0 && <Notice tone="warning">{t('linksToReview', { count: linksToReview })}</Notice>}
      <Rows
        title={t('refusals')}
        rows={refusals}
        columns={[
          { header: t('row'), cell: ({ row }) => row, width: 64, isLabelled: true },
          { header: t('crmId'), cell: ({ crmId }) => crmId, width: 120 },
          { header: t('reason'), cell: ({ reason }) => reason },
        ]}
      />
      <Rows
        title={t('changes')}
        rows={changes.toSorted((one, other) => Number(isStartling(other)) - Number(isStartling(one)))}
        tintOf={(change) => (isStartling(change) ? rowTints.orange : undefined)}
        columns={[
          { header: t('crmId'), cell: ({ crmId }) => crmId, width: 120, wideOnly: true },
          { header: t('name'), cell: ({ name }) => name },
          {
            header: t('before'),
            cell: ({ formerValue }) => (formerValue === null ? t('isNew') : writeMoney(formerValue)),
            isLabelled: true,
          },
          {
            header: t('after'),
            isLabelled: true,
            cell: (change) => (
              <>
                {writeMoney(change.value)}
                {riseOf(change) !== 0 && <Pill>{percent.format(riseOf(change))}</Pill>}
                {change.minValue && <Pill>{t('minimumOf', { amount: writeMoney(change.minValue) })}</Pill>}
              </>
            ),
          },
        ]}
      />
    </>
  );
}

interface RowsProps<Row> {
  title: string;
  rows: Row[];
  columns: Column<Row>[];
  tintOf?: (row: Row) => string | undefined;
}

function Rows<Row extends { row: number }>({ title, rows, ...table }: RowsProps<Row>) {
  const t = useTexts(texts);
  const [shown, setShown] = useState(ROWS_AT_FIRST);
  if (rows.length === 0) return null;
  return (
    <div>
      <Typography component="h3" sx={{ mb: 2, fontWeight: 600 }}>
        {title}
      </Typography>
      <ResourceTable
        label={title}
        rows={rows.slice(0, shown).map((row) => ({ ...row, id: row.row }))}
        {...table}
      />
      {rows.length > shown && (
        <Button variant="text" onClick={() => setShown(rows.length)}>
          {t('showAll', { count: rows.length })}
        </Button>
      )}
    </div>
  );
}
