import type { Texts } from '../../../ui/index.ts';

export const texts = {
  language: { pt: 'Linguagem', en: 'Language', es: 'Lenguaje' },
  setUp: { pt: 'Antes de começar', en: 'Before you start', es: 'Antes de empezar' },
  setUpHint: {
    pt: 'Crie uma chave na aba Chaves, com a permissão que a receita indica. Os exemplos agem de verdade: troque o número pelo seu.',
    en: 'Make a key on the Keys tab, with the permission that the recipe names. The examples act for real: put in your own number.',
    es: 'Crea una clave en la pestaña Claves, con el permiso que indica la receta. Los ejemplos actúan de verdad: pon tu propio número.',
  },
  clientHint: {
    pt: 'Quem cuida desta instalação gera o pacote com npm run pack:client.',
    en: 'Whoever runs this install makes the package with npm run pack:client.',
    es: 'Quien administra esta instalación genera el paquete con npm run pack:client.',
  },
  needs: { pt: 'Permissão: {permission}', en: 'Permission: {permission}', es: 'Permiso: {permission}' },
  sendMessage: { pt: 'Enviar uma mensagem', en: 'Send a message', es: 'Enviar un mensaje' },
  sendMessageHint: {
    pt: 'Repetida com a mesma Idempotency-Key, ela sai uma vez só.',
    en: 'Repeated with the same Idempotency-Key, it leaves only once.',
    es: 'Repetido con la misma Idempotency-Key, sale una sola vez.',
  },
  sendFile: { pt: 'Enviar um arquivo', en: 'Send a file', es: 'Enviar un archivo' },
  sendFileHint: {
    pt: 'O texto vai como legenda.',
    en: 'The text goes as its caption.',
    es: 'El texto va como leyenda.',
  },
  saveContact: {
    pt: 'Criar ou atualizar um contato',
    en: 'Create or update a contact',
    es: 'Crear o actualizar un contacto',
  },
  saveContactHint: {
    pt: 'Ele é achado pelo ID do seu sistema, pelo número ou pelo e-mail.',
    en: 'It is found by your system’s id, its number or its e-mail.',
    es: 'Se encuentra por el ID de tu sistema, el número o el correo.',
  },
  winDeal: { pt: 'Registrar uma venda', en: 'Record a sale', es: 'Registrar una venta' },
  winDealHint: {
    pt: 'O mesmo externalId altera o mesmo negócio.',
    en: 'The same externalId changes the same deal.',
    es: 'El mismo externalId cambia el mismo negocio.',
  },
  syncContacts: {
    pt: 'Manter uma cópia dos contatos',
    en: 'Keep a copy of the contacts',
    es: 'Mantener una copia de los contactos',
  },
  syncContactsHint: {
    pt: 'Siga nextCursor até o fim. Na próxima vez, peça a partir de nextUpdatedSince.',
    en: 'Follow nextCursor to the end. Next time, ask from nextUpdatedSince.',
    es: 'Sigue nextCursor hasta el final. La próxima vez, pide desde nextUpdatedSince.',
  },
  listWaiting: { pt: 'Ver quem está aguardando', en: 'See who is waiting', es: 'Ver quién espera' },
  listWaitingHint: {
    pt: 'Quem espera há mais tempo vem primeiro.',
    en: 'The longest wait comes first.',
    es: 'Primero viene quien lleva más tiempo esperando.',
  },
  receiveEvents: {
    pt: 'Receber as mensagens no seu sistema',
    en: 'Receive messages in your system',
    es: 'Recibir los mensajes en tu sistema',
  },
  receiveEventsHint: {
    pt: 'Defina WEBHOOK_URL com o endereço público do seu servidor.',
    en: 'Set WEBHOOK_URL to your server’s public address.',
    es: 'Define WEBHOOK_URL con la dirección pública de tu servidor.',
  },
  assistant: {
    pt: 'Conectar um assistente de IA (MCP)',
    en: 'Connect an AI assistant (MCP)',
    es: 'Conectar un asistente de IA (MCP)',
  },
  assistantHint: {
    pt: 'Cole isto na configuração de MCP do assistente. Ele só recebe as ferramentas que a chave permite. Prefira uma chave somente leitura.',
    en: 'Paste this into the assistant’s MCP settings. It gets only the tools that the key allows. Prefer a read-only key.',
    es: 'Pega esto en la configuración de MCP del asistente. Solo recibe las herramientas que la clave permite. Prefiere una clave de solo lectura.',
  },
  yourKey: { pt: 'SUA_CHAVE', en: 'YOUR_KEY', es: 'TU_CLAVE' },
} satisfies Texts;
