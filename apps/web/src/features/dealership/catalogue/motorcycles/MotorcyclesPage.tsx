import { motorcycles, writeMoney, type Motorcycle } from '@balcao/contracts';
import { Button, Link, Typography, useMediaQuery } from '@mui/material';
import { Handshake, Motorbike, Upload } from 'lucide-react';
import { useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { navigate } from '../../../../client/index.ts';
import { ActionIcon, ActiveSwitch, phone, ResourcePage, useTexts } from '../../../../ui/index.ts';
import { PriceImportDialog } from './PriceImportDialog.tsx';
import { texts } from './texts.ts';

export function MotorcyclesPage() {
  const t = useTexts(texts);
  const isPhone = useMediaQuery(phone, { noSsr: true });
  const [isImporting, setImporting] = useState(false);
  return (
    <ResourcePage
      resource={motorcycles}
      texts={texts}
      icon={<Motorbike />}
      nameOf={(motorcycle) => motorcycle.name}
      onEdit={(motorcycle) => navigate(motorcycle ? `/edit-moto/${motorcycle.id}` : '/new-moto')}
      tools={
        isPhone ? (
          <ActionIcon label={t('import')} icon={Upload} onClick={() => setImporting(true)} />
        ) : (
          <Button startIcon={<Upload />} onClick={() => setImporting(true)}>
            {t('import')}
          </Button>
        )
      }
      columns={[
        { header: t('crmId'), cell: (row) => row.crmId, width: 120, wideOnly: true },
        { header: t('name'), cell: (row) => row.name },
        { header: t('value'), cell: (row) => writeMoney(row.value) },
        { header: t('consortiums'), cell: (row) => <Consortiums motorcycle={row} />, isLabelled: true },
        {
          header: t('active'),
          isLabelled: true,
          cell: (row) => <ActiveSwitch resource={motorcycles} row={row} name={row.name} saved={t('saved')} />,
          width: 72,
        },
      ]}
      moreActions={({ id }) => (
        <ActionIcon
          label={t('linkConsortium')}
          icon={Handshake}
          onClick={() => navigate(`/vincular-consorcio/${id}`)}
        />
      )}
    >
      {isImporting && <PriceImportDialog onClose={() => setImporting(false)} />}
    </ResourcePage>
  );
}

function Consortiums({ motorcycle: { id, consortiums } }: { motorcycle: Motorcycle }) {
  const t = useTexts(texts);
  if (consortiums.length === 0)
    return (
      <Typography component="span" color="textSecondary">
        {t('noConsortium')}
      </Typography>
    );
  return (
    <>
      <Typography
        data-tooltip={consortiums.map(({ name }) => name).join(', ')}
        aria-description={consortiums.map(({ name }) => name).join(', ')}
        component="span"
        tabIndex={0}
        sx={{ p: 1, textDecoration: 'underline dotted' }}
      >
        {consortiums.length}
      </Typography>

      {consortiums.some(({ needsReview }) => needsReview) && (
        <Link
          component={RouterLink}
          to={`/vincular-consorcio/${id}`}
          color="warning"
          sx={{ ml: 2, fontWeight: 500 }}
        >
          {t('toReview')}
        </Link>
      )}
    </>
  );
}
