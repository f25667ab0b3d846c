import type { Texts } from '../../../ui/index.ts';

export const texts = {
  title: { pt: 'API', en: 'API', es: 'API' },
  description: {
    pt: 'Envie mensagens a partir de outros sistemas, e receba neles o que acontece aqui.',
    en: 'Send messages from other systems, and tell them what happens here.',
    es: 'Envía mensajes desde otros sistemas, y recibe en ellos lo que pasa aquí.',
  },
  reference: { pt: 'Referência completa', en: 'Full reference', es: 'Referencia completa' },
  sending: { pt: 'Envio', en: 'Sending', es: 'Envío' },
  recipes: { pt: 'Receitas', en: 'Recipes', es: 'Recetas' },
  keys: { pt: 'Chaves', en: 'Keys', es: 'Claves' },
  tokens: { pt: 'Tokens', en: 'Tokens', es: 'Tokens' },
  webhooks: { pt: 'Webhooks', en: 'Webhooks', es: 'Webhooks' },

  tokenRule: {
    pt: 'O token escolhe a conexão que envia. Pegue-o na aba Tokens.',
    en: 'The token chooses the connection that sends. Get it in the Tokens tab.',
    es: 'El token elige la conexión que envía. Obtenlo en la pestaña Tokens.',
  },
  numberRule: {
    pt: 'Informe DDD e número. Se for de outro país, comece com + e o código do país.',
    en: 'Give the area code and the number. For another country, start with + and its code.',
    es: 'Indica el código de área y el número. Si es de otro país, empieza con + y su código.',
  },
  pendingRule: {
    pt: 'O status "pending" quer dizer que a mensagem está guardada e sairá sozinha. Não a envie de novo.',
    en: 'The status "pending" means that the message is stored and will leave by itself. Do not send it again.',
    es: 'El estado "pending" significa que el mensaje está guardado y saldrá solo. No lo envíes otra vez.',
  },
  closeRule: {
    pt: 'Com "closeTicket": true, o ticket em curso desse contato é resolvido.',
    en: 'With "closeTicket": true, the ticket in progress with that contact is resolved.',
    es: 'Con "closeTicket": true, se resuelve el ticket en curso de ese contacto.',
  },
  text: { pt: 'Mensagem de texto', en: 'Text message', es: 'Mensaje de texto' },
  textHint: {
    pt: 'A Idempotency-Key é opcional: repetida, não envia de novo.',
    en: 'The Idempotency-Key is optional: repeated, it sends nothing again.',
    es: 'La Idempotency-Key es opcional: repetida, no vuelve a enviar.',
  },
  media: { pt: 'Mensagem com arquivo', en: 'Message with a file', es: 'Mensaje con archivo' },
  mediaHint: {
    pt: 'Repita o campo medias para até 10 arquivos. O texto é a legenda do primeiro.',
    en: "Repeat the field medias for up to 10 files. The text is the first one's caption.",
    es: 'Repite el campo medias para hasta 10 archivos. El texto es la leyenda del primero.',
  },
  status: { pt: 'Status de uma mensagem', en: "A message's status", es: 'Estado de un mensaje' },
  template: {
    pt: 'Modelo da API oficial',
    en: 'Template of the official API',
    es: 'Plantilla de la API oficial',
  },
  templateHint: {
    pt: 'A quem não escreveu nas últimas 24 horas, uma conexão oficial só envia modelos. Em values vai um valor para cada variável.',
    en: 'To somebody who has not written in the last 24 hours, an official connection sends only templates. Give each variable a value in values.',
    es: 'A quien no escribió en las últimas 24 horas, una conexión oficial solo envía plantillas. En values va un valor para cada variable.',
  },
  statusHint: {
    pt: 'Com o id que o envio devolveu: pending, sent, delivered, read ou failed, com o motivo.',
    en: 'With the id that sending gave: pending, sent, delivered, read or failed, with the reason.',
    es: 'Con el id que devolvió el envío: pending, sent, delivered, read o failed, con el motivo.',
  },
  token: { pt: 'Token', en: 'Token', es: 'Token' },
  number: { pt: 'Número', en: 'Number', es: 'Número' },
  body: { pt: 'Mensagem', en: 'Message', es: 'Mensaje' },
  file: { pt: 'Arquivo', en: 'File', es: 'Archivo' },
  caption: { pt: 'Legenda (opcional)', en: 'Caption (optional)', es: 'Leyenda (opcional)' },
  test: { pt: 'Enviar teste', en: 'Send a test', es: 'Enviar prueba' },
  answer: { pt: 'Resposta', en: 'Answer', es: 'Respuesta' },
  sent: {
    pt: 'Mensagem enviada com sucesso',
    en: 'Message sent successfully',
    es: 'Mensaje enviado con éxito',
  },
  pending: {
    pt: 'Mensagem na fila: sai assim que o WhatsApp responder.',
    en: 'Message queued: it leaves as soon as WhatsApp answers.',
    es: 'Mensaje en cola: sale en cuanto WhatsApp responda.',
  },

  tokensHint: {
    pt: 'Quem tem o token de uma conexão envia por ela. Trate-o como uma senha.',
    en: "Whoever has a connection's token sends through it. Treat it as a password.",
    es: 'Quien tiene el token de una conexión envía por ella. Trátalo como una contraseña.',
  },
  noConnections: {
    pt: 'Adicione uma conexão primeiro.',
    en: 'Add a connection first.',
    es: 'Añade primero una conexión.',
  },
  connection: { pt: 'Conexão', en: 'Connection', es: 'Conexión' },
  noToken: { pt: 'Sem token', en: 'No token', es: 'Sin token' },
  formerToken: { pt: 'Token anterior', en: 'Former token', es: 'Token anterior' },
  worksUntil: {
    pt: 'O anterior vale até {when}',
    en: 'The former works until {when}',
    es: 'El anterior vale hasta {when}',
  },
  copyToken: {
    pt: 'Copiar o token de {name}',
    en: 'Copy the token of {name}',
    es: 'Copiar el token de {name}',
  },
  copied: { pt: 'Token copiado.', en: 'Token copied.', es: 'Token copiado.' },
  rotate: { pt: 'Novo token para {name}', en: 'New token for {name}', es: 'Nuevo token para {name}' },
  generate: { pt: 'Gerar token', en: 'Generate token', es: 'Generar token' },
  rotated: {
    pt: 'Token gerado. Copie-o na lista.',
    en: 'Token generated. Copy it from the list.',
    es: 'Token generado. Cópialo de la lista.',
  },
  firstToken: {
    pt: 'Com um token, outros sistemas passam a poder enviar por este número.',
    en: 'With a token, other systems can send through this number.',
    es: 'Con un token, otros sistemas podrán enviar por este número.',
  },
  grace: {
    pt: 'O token atual deixa de valer',
    en: 'The present token stops working',
    es: 'El token actual deja de valer',
  },
  graceHint: {
    pt: 'Dê tempo para trocá-lo nos outros sistemas. Se ele vazou, escolha Agora.',
    en: 'Leave time to change it in the other systems. If it has leaked, choose Now.',
    es: 'Deja tiempo para cambiarlo en los otros sistemas. Si se filtró, elige Ahora.',
  },
  grace0: { pt: 'Agora', en: 'Now', es: 'Ahora' },
  grace1: { pt: 'Em 1 hora', en: 'In 1 hour', es: 'En 1 hora' },
  grace24: { pt: 'Em 24 horas', en: 'In 24 hours', es: 'En 24 horas' },
  grace168: { pt: 'Em 7 dias', en: 'In 7 days', es: 'En 7 días' },
} satisfies Texts;
