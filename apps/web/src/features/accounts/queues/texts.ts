import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'Filas', en: 'Queues', es: 'Colas' },
  description: {
    pt: 'Onde os clientes esperam a vez, cada uma com a sua equipe.',
    en: 'The departments in which customers wait for an answer.',
    es: 'Donde los clientes esperan su turno, cada una con su equipo.',
  },
  add: { pt: 'Adicionar fila', en: 'Add queue', es: 'Añadir cola' },
  edit: { pt: 'Editar fila', en: 'Edit queue', es: 'Editar cola' },
  empty: {
    pt: 'Crie filas como Vendas e Suporte para dividir as conversas entre as equipes.',
    en: 'Create queues such as Sales and Support to share conversations among teams.',
    es: 'Crea colas como Ventas y Soporte para repartir las conversaciones entre equipos.',
  },
  saved: { pt: 'Fila salva com sucesso.', en: 'Queue saved successfully.', es: 'Cola guardada con éxito.' },
  deleted: { pt: 'Fila excluída.', en: 'Queue deleted.', es: 'Cola eliminada.' },
  deleteWarning: {
    pt: 'Os tickets em andamento passam para a primeira fila que tenha atendentes; se não houver, ficam sem fila. Dê outra fila às conexões que só têm esta.',
    en: 'Its ongoing tickets move to the first queue that has agents or, failing that, to no queue. Give another queue to connections that have only this one.',
    es: 'Sus tickets en curso pasan a la primera cola que tenga agentes o, si no hay, quedan sin cola. Da otra cola a las conexiones que solo tienen esta.',
  },
  id: { pt: 'ID', en: 'ID', es: 'ID' },
  color: { pt: 'Cor', en: 'Colour', es: 'Color' },
  order: { pt: 'Ordem', en: 'Order', es: 'Orden' },
  replyTarget: { pt: 'Meta da 1ª resposta', en: 'First reply target', es: 'Meta de la 1.ª respuesta' },
  attachment: { pt: 'Anexo da saudação', en: "The greeting's attachment", es: 'Adjunto del saludo' },
  greeting: { pt: 'Mensagem de saudação', en: 'Greeting', es: 'Mensaje de saludo' },
  unstaffed: {
    pt: 'Filas sem atendente: {names}. Só administradores veem quem espera nelas.',
    en: 'Queues with no agent: {names}. Only admins see who waits in them.',
    es: 'Colas sin agente: {names}. Solo los administradores ven a quien espera en ellas.',
  },
  queueless: {
    pt: 'Conexões sem fila: {names}. Só administradores veem os clientes que chegam por elas.',
    en: 'Connections with no queue: {names}. Only admins see the customers who arrive on them.',
    es: 'Conexiones sin cola: {names}. Solo los administradores ven a los clientes que llegan por ellas.',
  },
  toUsers: { pt: 'Ver usuários', en: 'See users', es: 'Ver usuarios' },
  toConnections: { pt: 'Ver conexões', en: 'See connections', es: 'Ver conexiones' },
  noneYet: { pt: 'Ainda não há filas.', en: 'There are no queues yet.', es: 'Aún no hay colas.' },
} satisfies Texts;
