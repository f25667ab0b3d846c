import { connections, type User } from '@balcao/contracts';
import { Suspense } from 'react';
import { useResourceList, useUser } from '../../../client/index.ts';
import { SelectField, SwitchField, useTexts } from '../../../ui/index.ts';
import { RightsFields } from '../roles/index.ts';
import { RemoveTwoStepButton } from '../twoStep/index.ts';
import { AccountFields } from './AccountFields.tsx';
import { texts } from './texts.ts';

export function UserFields({ row }: { row?: User }) {
  const t = useTexts(texts);
  const me = useUser();
  const { rows: numbers = [] } = useResourceList(connections);
  return (
    <>
      <AccountFields user={row} />
      <RightsFields />
      <SelectField
        name="whatsappId"
        label={t('connection')}
        options={[
          { value: null, label: t('companyDefault') },
          ...numbers
            .filter(({ abilities }) => abilities.numbers)
            .map(({ id, name }) => ({ value: id, label: name })),
        ]}
      />
      <SwitchField
        name="allTicket"
        label={t('allTicket')}
        hint={t('allTicketHint')}
        on="enabled"
        off="desabled"
      />
      {row && <SwitchField name="active" label={t('active')} hint={t('activeHint')} />}
      {me.super && <SwitchField name="super" label={t('super')} hint={t('superHint')} />}
      <Suspense>{row?.hasTwoStep && row.id !== me.id && <RemoveTwoStepButton user={row} />}</Suspense>
    </>
  );
}
