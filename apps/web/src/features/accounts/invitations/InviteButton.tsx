import {
  api,
  clearableInteger,
  emailAddress,
  INVITATION_DAYS,
  MOST_INVITED,
  rightsDraft,
  type Invitation,
} from '@balcao/contracts';
import { Button, DialogContent, Tab, Tabs, Typography } from '@mui/material';
import { MailPlus } from 'lucide-react';
import { useState } from 'react';
import { z } from 'zod';
import { call, useUser } from '../../../client/index.ts';
import {
  CodeBlock,
  FormDialog,
  hairline,
  Modal,
  Notice,
  TextField,
  toast,
  useTexts,
} from '../../../ui/index.ts';
import { RightsFields } from '../roles/index.ts';
import { linkOf, refetchInvitations } from './PendingInvitations.tsx';
import { texts } from './texts.ts';

/** The addresses in a list as people paste it: from a spreadsheet, or as `Ana Prado <ana@example.test>`. */
const addressesIn = (text: string) =>
  text
    .split(/[,;\n]/)
    .map((part) => part.trim())
    .flatMap((part) => part.match(/[^\s<>"]+@[^\s<>"]*/g) ?? (part || []));

export function InviteButton() {
  const t = useTexts(texts);
  const me = useUser();
  const [way, setWay] = useState<'byMail' | 'byLink'>();
  const [toPassOn, setToPassOn] = useState<Invitation[]>();
  const isByMail = way === 'byMail';

  const schema = rightsDraft.extend({
    emails: z.string().superRefine((typed, context) => {
      const addresses = addressesIn(typed);
      const wrong = addresses.find((address) => !emailAddress.safeParse(address).success);
      const isAmiss = addresses.length === 0 || addresses.length > MOST_INVITED;
      const message = wrong
        ? t('notAnEmail', { text: wrong })
        : isAmiss && t('emailsHint', { most: MOST_INVITED });
      if (isByMail && message) context.addIssue({ code: 'custom', message });
    }),
    uses: clearableInteger(1, MOST_INVITED),
  });

  async function invite({ emails, uses, ...rights }: z.input<typeof schema>) {
    const whom = isByMail ? { emails: addressesIn(emails) } : { uses: Number(uses) || 1 };
    const made = await call(api.invitations.create, { body: { ...rights, ...whom } });
    await refetchInvitations();
    if (made.every(({ isMailed }) => isMailed)) toast(t('sent', { count: made.length }));
    else setToPassOn(made);
  }

  return (
    <>
      <Button startIcon={<MailPlus />} onClick={() => setWay('byMail')}>
        {t('invite')}
      </Button>
      {way && (
        <FormDialog
          title={t('inviteTitle')}
          submitLabel={t(isByMail ? 'send' : 'makeLink')}
          schema={schema}
          initial={{
            emails: '',
            uses: 1,
            profile: 'user',
            roleId: null,
            queueIds: [],
            storeIds: me.storeIds,
          }}
          onSubmit={invite}
          onClose={() => setWay(undefined)}
        >
          <Tabs
            value={way}
            onChange={(_event, next: typeof way) => setWay(next)}
            sx={{ borderBottom: hairline }}
          >
            <Tab value="byMail" label={t('byMail')} />
            <Tab value="byLink" label={t('byLink')} />
          </Tabs>
          {isByMail ? (
            <TextField
              key="emails"
              name="emails"
              label={t('emails')}
              hint={t('emailsHint', { most: MOST_INVITED })}
              multiline
              minRows={3}
              maxRows={8}
              autoFocus
            />
          ) : (
            <TextField
              key="uses"
              name="uses"
              label={t('uses')}
              hint={t('usesHint', { days: INVITATION_DAYS })}
              type="number"
              sx={{ width: 120 }}
            />
          )}
          <RightsFields />
        </FormDialog>
      )}
      {toPassOn && <Links invitations={toPassOn} onClose={() => setToPassOn(undefined)} />}
    </>
  );
}

function Links({ invitations, onClose }: { invitations: Invitation[]; onClose: () => void }) {
  const t = useTexts(texts);
  return (
    <Modal title={t('inviteTitle')} width={560} onClose={onClose}>
      <DialogContent sx={{ display: 'grid', gap: 3 }}>
        <Notice tone="info">{t(invitations[0]?.email ? 'notMailed' : 'passOn')}</Notice>
        {invitations.map((invitation) => (
          <div key={invitation.id}>
            <Typography sx={{ fontWeight: 500 }}>{invitation.email}</Typography>
            <CodeBlock name={invitation.email ?? t('invitation')}>{linkOf(invitation)}</CodeBlock>
          </div>
        ))}
      </DialogContent>
    </Modal>
  );
}
