import { queues, type Queue } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { Layers } from 'lucide-react';
import { useResourceList } from '../../client/index.ts';
import {
  ColorField,
  DotLabel,
  FieldRow,
  ResourcePage,
  sharedTexts,
  TextField,
  useTexts,
} from '../../ui/index.ts';
import { texts } from './texts.ts';

export default function QueuesPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  return (
    <ResourcePage
      resource={queues}
      texts={texts}
      icon={<Layers />}
      nameOf={(queue) => queue.name}
      columns={[
        { header: t('id'), cell: (queue) => queue.id, width: 72, wideOnly: true },
        { header: shared('name'), cell: (queue) => <DotLabel {...queue} />, width: 260 },
        { header: t('order'), cell: (queue) => queue.orderQueue, width: 96, wideOnly: true },
        { header: t('replyTarget'), cell: (queue) => queue.replyTarget, width: 180, wideOnly: true },
        {
          header: t('greeting'),
          cell: (queue) =>
            queue.greetingMessage && (
              <Typography noWrap color="textSecondary" sx={{ contain: 'inline-size' }}>
                {queue.greetingMessage}
              </Typography>
            ),
        },
      ]}
      draftOf={(queue) => ({
        name: queue?.name ?? '',
        color: queue?.color ?? '',
        orderQueue: queue?.orderQueue ?? '',
        replyTarget: queue?.replyTarget ?? '',
        greetingMessage: queue?.greetingMessage ?? '',
      })}
      fields={QueueFields}
    />
  );
}

function QueueFields({ row }: { row?: Queue }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const others = useResourceList(queues).rows?.filter(({ id }) => id !== row?.id);
  return (
    <>
      <FieldRow>
        <TextField name="name" label={shared('name')} autoFocus />
        <TextField name="orderQueue" label={t('order')} type="number" />
      </FieldRow>
      <ColorField name="color" label={t('color')} taken={others?.map(({ color }) => color.toLowerCase())} />
      <TextField name="replyTarget" label={t('replyTarget')} hint={t('replyTargetHint')} type="number" />
      <TextField name="greetingMessage" label={t('greeting')} multiline minRows={3} maxRows={8} />
    </>
  );
}
