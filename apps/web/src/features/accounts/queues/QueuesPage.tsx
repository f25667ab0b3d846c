import { defaultSchedules, fillText, queues, writeDuration, type Queue } from '@balcao/contracts';
import { Layers } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useLanguage, useUser } from '../../../client/index.ts';
import {
  ActionIcon,
  DotLabel,
  ResourcePage,
  SecondaryLine,
  sharedTexts,
  useTexts,
} from '../../../ui/index.ts';
import { wholeWeek } from '../hours/index.ts';
import { managesStore } from '../stores/index.ts';
import { QueueFields } from './QueueFields.tsx';
import { queueActions, type QueueAction } from './slots.ts';
import { texts } from './texts.ts';
import { UnstaffedWarning } from './UnstaffedWarning.tsx';

export default function QueuesPage() {
  const t = useTexts(texts);
  const language = useLanguage();
  const shared = useTexts(sharedTexts);
  const user = useUser();
  const [open, setOpen] = useState<QueueAction & { queue: Queue }>();
  return (
    <>
      <ResourcePage
        resource={queues}
        texts={texts}
        icon={<Layers />}
        nameOf={(queue) => queue.name}
        isListed={({ storeId }) => managesStore(user, storeId)}
        columns={[
          { header: t('id'), cell: (queue) => queue.id, width: 72, wideOnly: true },
          { header: shared('name'), cell: (queue) => <DotLabel {...queue} />, width: 260 },
          { header: t('order'), cell: (queue) => queue.orderQueue, width: 96, wideOnly: true },
          {
            header: t('replyTarget'),
            cell: ({ replyTarget }) => replyTarget && writeDuration(replyTarget * 60),
            width: 160,
            wideOnly: true,
          },
          {
            header: t('greeting'),
            cell: ({ greetingMessage }) =>
              greetingMessage && <SecondaryLine>{greetingMessage}</SecondaryLine>,
          },
        ]}
        moreActions={(queue) =>
          queueActions.entries.map((action) => (
            <ActionIcon
              key={action.label.en}
              label={fillText(action.label[language], { name: queue.name })}
              icon={action.icon}
              onClick={() => setOpen({ ...action, queue })}
            />
          ))
        }
        draftOf={(queue) => ({
          ...draftOf(queue),
          storeId: queue ? queue.storeId : (user.storeIds[0] ?? null),
        })}
        fields={QueueFields}
        dialogWidth={600}
      >
        <UnstaffedWarning />
      </ResourcePage>
      <Suspense>{open && <open.dialog queue={open.queue} onClose={() => setOpen(undefined)} />}</Suspense>
    </>
  );
}

const draftOf = (queue: Partial<Queue> = {}) => ({
  name: queue.name ?? '',
  color: queue.color ?? '',
  orderQueue: queue.orderQueue ?? ('' as const),
  replyTarget: queue.replyTarget ?? ('' as const),
  nextReplyTarget: queue.nextReplyTarget ?? ('' as const),
  resolutionTarget: queue.resolutionTarget ?? ('' as const),
  reassignsWhenLate: queue.reassignsWhenLate ?? false,
  greetingMessage: queue.greetingMessage ?? '',
  attachment: queue.mediaName ?? null,
  outOfHoursMessage: queue.outOfHoursMessage ?? '',
  schedules: wholeWeek(queue.schedules ?? defaultSchedules),
  promptId: queue.promptId ?? null,
  integrationId: queue.integrationId ?? null,
  sendsBillCopy: queue.sendsBillCopy ?? false,
  autoStart: queue.autoStart ?? false,
  assignment: queue.assignment ?? 'off',
  ticketsPerAgent: queue.ticketsPerAgent ?? ('' as const),
  prefersLastAgent: queue.prefersLastAgent ?? true,
});
