import type { Texts } from '../../../ui/index.ts';

export const texts = {
  instagramApp: {
    pt: 'crie um app para gerenciar mensagens no Instagram. A conta precisa ser profissional.',
    en: 'create an app that manages messages on Instagram. The account must be a professional one.',
    es: 'crea una app para gestionar mensajes en Instagram. La cuenta debe ser profesional.',
  },
  messengerApp: {
    pt: 'crie um app para conversar com clientes no Messenger.',
    en: 'create an app that talks to customers on Messenger.',
    es: 'crea una app para hablar con clientes en Messenger.',
  },
  instagramToken: {
    pt: 'Na configuração da API com login do Instagram, adicione a conta e gere o token.',
    en: 'In the API setup with Instagram login, add the account and generate its token.',
    es: 'En la configuración de la API con inicio de sesión de Instagram, añade la cuenta y genera su token.',
  },
  messengerToken: {
    pt: 'Nas configurações da API do Messenger, conecte a página e gere o token dela.',
    en: 'In the Messenger API settings, connect the page and generate its token.',
    es: 'En la configuración de la API de Messenger, conecta la página y genera su token.',
  },
  lastStep: {
    pt: 'Cole o token e a chave abaixo, e salve. O Balcão acha a conta e mostra o último passo.',
    en: 'Paste the token and the secret below, and save. Balcão finds the account and shows the last step.',
    es: 'Pega el token y la clave abajo, y guarda. Balcão encuentra la cuenta y muestra el último paso.',
  },
  accessToken: { pt: 'Token de acesso', en: 'Access token', es: 'Token de acceso' },
  appSecret: { pt: 'Chave secreta do app', en: 'App secret', es: 'Clave secreta de la app' },
  instagramSecret: {
    pt: 'A do app do Instagram, na mesma tela do token.',
    en: "The Instagram app's, on the same screen as the token.",
    es: 'La de la app de Instagram, en la misma pantalla que el token.',
  },
  messengerSecret: {
    pt: 'Fica nas configurações básicas do app.',
    en: "It is in the app's basic settings.",
    es: 'Está en la configuración básica de la app.',
  },
  keepsFiles: {
    pt: 'Guardar os arquivos dos clientes',
    en: "Keep customers' files",
    es: 'Guardar los archivos de los clientes',
  },
  keepsFilesHint: {
    pt: 'Desligue se for enviar o app à análise da Meta, que recusa os que guardam. Fica então só o link dela, que expira.',
    en: "Turn it off if you send the app to Meta's review, which rejects those that do. Only its link is then kept, which expires.",
    es: 'Desactívalo si envías la app a la revisión de Meta, que rechaza las que los guardan. Queda entonces solo su enlace, que caduca.',
  },
} satisfies Texts;
