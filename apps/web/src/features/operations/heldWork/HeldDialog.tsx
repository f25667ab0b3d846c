import { api, type HeldChoice, type HeldGroup } from '@balcao/contracts';
import { Box, Button, DialogContent, Stack, Typography } from '@mui/material';
import { Play, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { call, useLanguage } from '../../../client/index.ts';
import { ActionIcon, ConfirmDialog, hairline, Modal, Notice, useTexts } from '../../../ui/index.ts';
import { useCompanyClock } from '../../outreach/schedules/index.ts';
import { texts } from './texts.ts';

type Asked = HeldChoice & { decision: 'release' | 'discard'; name: string };

interface Props {
  groups: HeldGroup[];
  onDecided: () => Promise<unknown>;
  onClose: () => void;
}

export default function HeldDialog({ groups, onDecided, onClose }: Props) {
  const t = useTexts(texts);
  const [asked, setAsked] = useState<Asked>();
  const isRestored = groups.some(({ items }) => items.some(({ reason }) => reason === 'restore'));
  return (
    <Modal title={t('title')} width={640} onClose={onClose}>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 5, pb: 5 }}>
        {isRestored && <Notice tone="warning">{t('restored')}</Notice>}
        {groups.map((group) => (
          <Group key={group.kind} group={group} onAsk={setAsked} />
        ))}
      </DialogContent>
      {asked && (
        <ConfirmDialog
          title={t(`${asked.decision}Named`, { name: asked.name })}
          text={t(asked.decision === 'release' ? 'releaseWarning' : `${asked.kind}Discarded`)}
          confirmLabel={t(asked.decision)}
          color={asked.decision === 'release' ? 'primary' : 'error'}
          onConfirm={() =>
            call(api.heldWork[asked.decision], { body: { kind: asked.kind, id: asked.id } }).then(onDecided)
          }
          onClose={() => setAsked(undefined)}
        />
      )}
    </Modal>
  );
}

function Group({
  group: { kind, count, items },
  onAsk,
}: {
  group: HeldGroup;
  onAsk: (asked: Asked) => void;
}) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { dateTime } = useCompanyClock();
  const title = `${t(kind)} (${count.toLocaleString(language)})`;
  return (
    <Box component="section" aria-label={t(kind)}>
      <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 2, pb: 2 }}>
        <Typography component="h3" sx={{ mr: 'auto', fontWeight: 600 }}>
          {title}
        </Typography>
        {count > 1 &&
          (['release', 'discard'] as const).map((decision) => (
            <Button key={decision} size="small" onClick={() => onAsk({ decision, kind, name: title })}>
              {t(`${decision}All`)}
            </Button>
          ))}
      </Stack>
      {items.map(({ id, reason, name, text, at, customers }) => (
        <Stack key={id} direction="row" sx={{ alignItems: 'center', gap: 1, py: 2, borderTop: hairline }}>
          <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
            <Typography sx={{ fontWeight: 500 }}>{name}</Typography>
            {text && <Typography>{text}</Typography>}
            <Typography variant="caption" color="textSecondary">
              {[
                at && dateTime(at),
                customers !== null && t('customers', { count: customers.toLocaleString(language) }),
                reason === 'author' && t('authorGone'),
              ]
                .filter(Boolean)
                .join(' · ')}
            </Typography>
          </Box>
          <ActionIcon
            label={t('releaseNamed', { name })}
            icon={Play}
            onClick={() => onAsk({ decision: 'release', kind, id, name })}
          />
          <ActionIcon
            label={t('discardNamed', { name })}
            icon={Trash2}
            onClick={() => onAsk({ decision: 'discard', kind, id, name })}
          />
        </Stack>
      ))}
    </Box>
  );
}
