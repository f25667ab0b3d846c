import { lazy, Suspense, useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useStore } from '../../../../client/index.ts';
import { PauseShortcuts } from '../../../../ui/index.ts';
import { closeDialog, requestedDialog, type DialogRequest } from './openDialog.ts';

const BulkDialog = lazy(() => import('../bulk/BulkDialog.tsx'));
const NewTicketDialog = lazy(() => import('./NewTicketDialog.tsx'));
const ResolveDialog = lazy(() => import('./ResolveDialog.tsx'));
export const TransferDialog = lazy(() => import('./TransferDialog.tsx'));
const plainDialogs = {
  delete: lazy(() => import('./DeleteDialog.tsx')),
  peek: lazy(() => import('./PeekDialog.tsx')),
  snooze: lazy(() => import('./SnoozeDialog.tsx')),
  tags: lazy(() => import('./TagsDialog.tsx')),
  transfer: TransferDialog,
};

export function TicketDialogs() {
  const request = useStore(requestedDialog);
  const [params] = useSearchParams();
  useEffect(() => closeDialog, []);
  return (
    <Suspense key={params.toString()} fallback={<PauseShortcuts />}>
      {request && <Requested request={request} />}
      {(params.has('new') || params.has('newFor')) && <NewTicketDialog />}
    </Suspense>
  );
}

function Requested({ request }: { request: DialogRequest }) {
  if (request.kind === 'bulk') return <BulkDialog {...request} onClose={closeDialog} />;
  if (request.kind === 'resolve') return <ResolveDialog {...request} onClose={closeDialog} />;
  const Dialog = request.kind === 'added' ? request.dialog : plainDialogs[request.kind];
  return <Dialog ticket={request.ticket} onClose={closeDialog} />;
}
