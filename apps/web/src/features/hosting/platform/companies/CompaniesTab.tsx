import { companies, daysBetween, settingsFrom, todayIn, type Company } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { Building2 } from 'lucide-react';
import { useLanguage, useUser } from '../../../../client/index.ts';
import { Pill, ResourcePage, SecondaryLine, sharedTexts, useDates, useTexts } from '../../../../ui/index.ts';
import { AdvanceButton } from './AdvanceButton.tsx';
import { CompanyFields } from './CompanyFields.tsx';
import { dueTint } from './dueTint.ts';
import { SignUpSwitch } from './SignUpSwitch.tsx';
import { texts } from './texts.ts';

/** On the company's own calendar, which is the one that blocks it. */
const daysLeft = ({ settings }: Company, dueDate: string) =>
  daysBetween(todayIn(settingsFrom(settings).timeZone, new Date()), dueDate);

export default function CompaniesTab() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const dates = useDates();
  const { companyId } = useUser();

  return (
    <>
      <SignUpSwitch />
      <ResourcePage
        inTab
        resource={companies}
        texts={texts}
        icon={<Building2 />}
        nameOf={({ name }) => name}
        may={{ remove: ({ id }) => id !== companyId }}
        columns={[
          {
            header: shared('name'),
            cell: ({ id, name, status }) => (
              <>
                {name}
                {id === companyId && <Pill>{t('own')}</Pill>}
                {!status && <Pill>{t('suspended')}</Pill>}
              </>
            ),
          },
          {
            header: t('contact'),
            cell: ({ email, phone }) => (
              <>
                <SecondaryLine>{email}</SecondaryLine>
                <SecondaryLine>{phone}</SecondaryLine>
              </>
            ),
            width: 200,
            wideOnly: true,
          },
          {
            header: t('plan'),
            cell: ({ plan, campaignsEnabled }) => (
              <>
                {plan.name}
                {campaignsEnabled && <Pill>{t('campaigns')}</Pill>}
              </>
            ),
          },
          {
            header: t('createdAt'),
            cell: ({ createdAt }) => dates.date(createdAt),
            width: 104,
            wideOnly: true,
          },
          { header: t('dueDate'), cell: (company) => <DueDate company={company} />, width: 230 },
        ]}
        tintOf={(company) => (company.dueDate ? dueTint(daysLeft(company, company.dueDate)) : undefined)}
        moreActions={(company) => company.id !== companyId && <AdvanceButton company={company} />}
        draftOf={(company) => ({
          name: company?.name ?? '',
          email: company?.email ?? '',
          phone: company?.phone ?? '',
          planId: company?.planId ?? '',
          status: company?.status ?? true,
          dueDate: company?.dueDate ?? '',
          recurrence: company?.recurrence ?? 'MENSAL',
          campaignsEnabled: company?.campaignsEnabled ?? false,
          password: '',
        })}
        fields={CompanyFields}
      />
    </>
  );
}

function DueDate({ company }: { company: Company }) {
  const t = useTexts(texts);
  const dates = useDates();
  const distance = new Intl.RelativeTimeFormat(useLanguage(), { numeric: 'auto' });
  const { dueDate, recurrence } = company;
  if (!dueDate) return <SecondaryLine>{t('noDueDate')}</SecondaryLine>;
  return (
    <>
      {dates.date(`${dueDate}T12:00`)}
      <Typography color="textSecondary">
        {t(recurrence)} · {distance.format(daysLeft(company, dueDate), 'day')}
      </Typography>
    </>
  );
}
