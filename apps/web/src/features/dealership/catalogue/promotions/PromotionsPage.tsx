import { promotions, writeDay } from '@balcao/contracts';
import { BadgePercent } from 'lucide-react';
import {
  ActiveSwitch,
  FieldRow,
  ResourcePage,
  SwitchField,
  TextField,
  useTexts,
} from '../../../../ui/index.ts';
import { MotorcycleField } from '../MotorcycleField.tsx';
import { texts } from './texts.ts';

export function PromotionsPage() {
  const t = useTexts(texts);
  return (
    <ResourcePage
      resource={promotions}
      texts={texts}
      icon={<BadgePercent />}
      nameOf={(promotion) => promotion.title}
      fields={PromotionFields}
      draftOf={(promotion) => ({
        motorcycleId: promotion?.motorcycleId ?? null,
        title: promotion?.title ?? '',
        imageUrl: promotion?.imageUrl ?? '',
        description: promotion?.description ?? '',
        descriptioSight: promotion?.descriptioSight ?? '',
        startDate: promotion?.startDate ?? '',
        endDate: promotion?.endDate ?? '',
        active: promotion?.active ?? true,
      })}
      columns={[
        { header: t('heading'), cell: (row) => row.title },
        { header: t('motorcycle'), cell: (row) => row.motorcycle.name },
        { header: t('startDate'), cell: (row) => writeDay(row.startDate), isLabelled: true },
        { header: t('endDate'), cell: (row) => writeDay(row.endDate), isLabelled: true },
        {
          header: t('active'),
          isLabelled: true,
          cell: (row) => (
            <ActiveSwitch
              resource={promotions}
              row={row}
              name={row.title}
              saved={t('saved')}
              failed={t('switchFailed')}
            />
          ),
          width: 72,
        },
      ]}
    />
  );
}

function PromotionFields() {
  const t = useTexts(texts);
  return (
    <>
      <MotorcycleField name="motorcycleId" autoFocus />
      <TextField name="title" label={t('heading')} />
      <TextField name="imageUrl" label={t('imageUrl')} type="url" placeholder="https://" />
      <TextField name="description" label={t('about')} multiline minRows={2} />
      <TextField name="descriptioSight" label={t('forCash')} hint={t('forCashHint')} multiline />
      <FieldRow>
        <TextField name="startDate" label={t('startDate')} type="date" />
        <TextField name="endDate" label={t('endDate')} type="date" />
      </FieldRow>
      <SwitchField name="active" label={t('active')} />
    </>
  );
}
