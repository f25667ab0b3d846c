import { createChat, markChatRead, sendChatMessage } from '@balcao/core';
import type { DemoCompany, StaffMember } from './company.ts';

const CHATS: Record<string, [StaffMember, string][]> = {
  'Escala de sábado': [
    ['supervisor', 'Sábado abrimos às 8h. Rui, você fica com Vendas?'],
    ['agent', 'Fico, sim. Saio ao meio-dia.'],
  ],
  'Equipe de vendas': [
    ['admin', 'Bom dia! Chegaram *três Trilha 160* na cor azul.'],
    ['agent', 'Ótimo, tenho dois clientes esperando por essa cor.'],
    ['supervisor', 'Lembrem de marcar a tag _Proposta enviada_ ao mandar a simulação.'],
  ],
};

export async function seedTeamChats({ staff }: DemoCompany): Promise<void> {
  const users = Object.values(staff).map(({ userId }) => userId);
  for (const [title, lines] of Object.entries(CHATS)) {
    const { id } = await createChat(staff.admin, { title, users });
    for (const [writer, message] of lines) {
      await markChatRead(staff.admin, id);
      await sendChatMessage(staff[writer], id, { message });
    }
  }
}
