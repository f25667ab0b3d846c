import type { Texts } from '../../../ui/index.ts';

export const texts = {
  usualName: { pt: 'Site', en: 'Site', es: 'Sitio' },
  sites: { pt: 'Sites permitidos', en: 'Allowed sites', es: 'Sitios permitidos' },
  sitesHint: {
    pt: 'Como loja.com.br, separados por vírgula. O chat só aparece neles.',
    en: 'Such as shop.com, with commas between them. The chat shows only on these.',
    es: 'Como tienda.com, separados por comas. El chat solo aparece en ellos.',
  },
  welcome: { pt: 'Frase de abertura', en: 'Opening line', es: 'Frase de apertura' },
  welcomeHint: {
    pt: 'O visitante a lê antes de escrever. Em branco: "Olá! Como podemos ajudar?"',
    en: 'A visitor reads it before writing. Left empty: "Hello! How can we help?"',
    es: 'El visitante la lee antes de escribir. En blanco: "¡Hola! ¿Cómo podemos ayudar?"',
  },
  asksFirst: {
    pt: 'Pedir antes da conversa',
    en: 'Ask before the conversation',
    es: 'Pedir antes de la conversación',
  },
  asksName: { pt: 'O nome', en: 'The name', es: 'El nombre' },
  asksEmail: { pt: 'O e-mail', en: 'The e-mail', es: 'El correo' },
  asksPhone: { pt: 'O telefone', en: 'The phone', es: 'El teléfono' },
  offersWhatsApp: { pt: 'Oferecer o WhatsApp', en: 'Offer WhatsApp', es: 'Ofrecer WhatsApp' },
  offersWhatsAppHint: {
    pt: 'Um botão leva a conversa para o número da empresa.',
    en: "A button carries the conversation on to the company's number.",
    es: 'Un botón lleva la conversación al número de la empresa.',
  },
  dailyAiAnswers: {
    pt: 'Respostas da IA por dia',
    en: 'AI answers a day',
    es: 'Respuestas de la IA por día',
  },
  dailyAiAnswersHint: {
    pt: 'Para todos os visitantes anônimos. Depois disso, a equipe responde.',
    en: 'For all anonymous visitors together. After that, the team answers.',
    es: 'Para todos los visitantes anónimos. Después, responde el equipo.',
  },
  isOff: {
    pt: 'O chat não aparece no site até ser ligado.',
    en: 'The chat does not show on the site until it is turned on.',
    es: 'El chat no aparece en el sitio hasta que se encienda.',
  },
  installTitle: { pt: 'Instalar {name}', en: 'Install {name}', es: 'Instalar {name}' },
  script: {
    pt: 'Cole em todas as páginas, antes de </body>',
    en: 'Paste this in every page, before </body>',
    es: 'Pégalo en todas las páginas, antes de </body>',
  },
  showsOn: {
    pt: 'O chat aparece em: {sites}.',
    en: 'The chat shows on: {sites}.',
    es: 'El chat aparece en: {sites}.',
  },
  noSites: {
    pt: 'Por enquanto o chat só aparece na página de teste. Edite a conexão e informe o seu site em Sites permitidos.',
    en: 'For now the chat shows only on the test page. Edit the connection, and put your site under Allowed sites.',
    es: 'Por ahora el chat solo aparece en la página de prueba. Edita la conexión e indica tu sitio en Sitios permitidos.',
  },
  openTestPage: { pt: 'Abrir a página de teste', en: 'Open the test page', es: 'Abrir la página de prueba' },
  tryIt: {
    pt: 'Ou comece pelo chat do site',
    en: 'Or begin with the site chat',
    es: 'O empieza por el chat del sitio',
  },
  signedIn: {
    pt: 'Clientes que fazem login no site',
    en: 'Customers who sign in to the site',
    es: 'Clientes que inician sesión en el sitio',
  },
  signedInHint: {
    pt: 'Com este segredo, o servidor do site diz quem é o cliente, que vê o seu histórico em qualquer aparelho.',
    en: "With this secret the site's server says who the customer is, and they see their history on any device.",
    es: 'Con este secreto, el servidor del sitio dice quién es el cliente, que ve su historial en cualquier dispositivo.',
  },
  secret: { pt: 'Segredo', en: 'Secret', es: 'Secreto' },
  showSecret: { pt: 'Ver o segredo', en: 'Show the secret', es: 'Ver el secreto' },
  newSecret: { pt: 'Trocar o segredo', en: 'Replace the secret', es: 'Cambiar el secreto' },
  newSecretText: {
    pt: 'Os clientes ficam anônimos no chat até o site usar o novo segredo.',
    en: 'Customers are anonymous in the chat until the site uses the new secret.',
    es: 'Los clientes quedan anónimos en el chat hasta que el sitio use el nuevo secreto.',
  },
  onPage: { pt: 'Na página', en: 'On the page', es: 'En la página' },
} satisfies Texts;
