import { api } from '@balcao/contracts';
import { z } from 'zod';
import { call } from '../../../client/index.ts';
import { FormDialog, optionsOf, SelectField, toast, useTexts, type Texts } from '../../../ui/index.ts';
import { useTicketMove, type DialogProps } from '../../inbox/tickets/index.ts';
import { useAgentFlows } from './useAgentFlows.ts';

const texts = {
  title: { pt: 'Iniciar um fluxo', en: 'Start a flow', es: 'Iniciar un flujo' },
  flow: { pt: 'Fluxo', en: 'Flow', es: 'Flujo' },
  hint: {
    pt: 'O robô escreve ao cliente agora, e para assim que alguém da equipe escrever.',
    en: 'The bot writes to the customer now, and stops as soon as one of the team writes.',
    es: 'El bot escribe al cliente ahora, y se detiene en cuanto escribe alguien del equipo.',
  },
  start: { pt: 'Iniciar', en: 'Start', es: 'Iniciar' },
  started: { pt: 'Fluxo iniciado.', en: 'Flow started.', es: 'Flujo iniciado.' },
} satisfies Texts;

const choice = z.object({ id: z.int() });

export default function StartFlowDialog({ ticket, onClose }: DialogProps) {
  const t = useTexts(texts);
  const { data: flows = [] } = useAgentFlows();
  const { move } = useTicketMove(ticket.id);

  async function start({ id }: { id: number }) {
    await move(() => call(api.flows.start, { params: { id }, body: { ticketId: ticket.id } }));
    toast(t('started'));
  }

  return (
    <FormDialog
      title={t('title')}
      submitLabel={t('start')}
      width={420}
      schema={choice}
      initial={{ id: flows[0]?.id ?? 0 }}
      onSubmit={start}
      onClose={onClose}
    >
      <SelectField name="id" label={t('flow')} hint={t('hint')} options={optionsOf(flows)} autoFocus />
    </FormDialog>
  );
}
