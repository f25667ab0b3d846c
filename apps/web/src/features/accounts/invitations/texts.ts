import type { Texts } from '../../../ui/index.ts';

export const texts = {
  invite: { pt: 'Convidar', en: 'Invite', es: 'Invitar' },
  inviteTitle: { pt: 'Convidar pessoas', en: 'Invite people', es: 'Invitar personas' },
  byMail: { pt: 'Por e-mail', en: 'By e-mail', es: 'Por correo' },
  byLink: { pt: 'Por link', en: 'By link', es: 'Por enlace' },
  emails: { pt: 'E-mails', en: 'E-mails', es: 'Correos' },
  emailsHint: {
    pt: 'Cole até {most}, separados por vírgula ou um por linha.',
    en: 'Paste up to {most}, with commas or one to a line.',
    es: 'Pega hasta {most}, con comas o uno por línea.',
  },
  notAnEmail: {
    pt: '“{text}” não é um e-mail',
    en: '“{text}” is not an e-mail address',
    es: '“{text}” no es un correo',
  },
  uses: {
    pt: 'Quantas pessoas podem entrar',
    en: 'How many people may join',
    es: 'Cuántas personas pueden entrar',
  },
  usesHint: {
    pt: 'Quem tiver o link cria a própria conta, por {days} dias.',
    en: 'Whoever has the link makes their own account, for {days} days.',
    es: 'Quien tenga el enlace crea su propia cuenta, durante {days} días.',
  },
  send: { pt: 'Enviar convites', en: 'Send invitations', es: 'Enviar invitaciones' },
  makeLink: { pt: 'Criar link', en: 'Make the link', es: 'Crear enlace' },
  sent: {
    pt: 'Convites enviados: {count}.',
    en: 'Invitations sent: {count}.',
    es: 'Invitaciones enviadas: {count}.',
  },
  passOn: {
    pt: 'Envie este link só a quem deve entrar.',
    en: 'Send this link only to those who should join.',
    es: 'Envía este enlace solo a quien debe entrar.',
  },
  notMailed: {
    pt: 'Esta instalação não envia convites por e-mail. Mande você o link de cada pessoa.',
    en: "This install sends no invitations by e-mail. Send each person's link yourself.",
    es: 'Esta instalación no envía invitaciones por correo. Manda tú el enlace de cada persona.',
  },
  pending: { pt: 'Convites em aberto', en: 'Open invitations', es: 'Invitaciones abiertas' },
  link: { pt: 'Link (vagas: {count})', en: 'Link (places left: {count})', es: 'Enlace (plazas: {count})' },
  until: { pt: 'até {date}', en: 'until {date}', es: 'hasta el {date}' },
  expired: { pt: 'vencido', en: 'expired', es: 'caducada' },
  copy: { pt: 'Copiar link', en: 'Copy link', es: 'Copiar enlace' },
  copied: { pt: 'Link copiado.', en: 'Link copied.', es: 'Enlace copiado.' },
  resend: { pt: 'Reenviar', en: 'Send again', es: 'Reenviar' },
  renew: { pt: 'Renovar', en: 'Renew', es: 'Renovar' },
  renewed: { pt: 'Convite renovado.', en: 'Invitation renewed.', es: 'Invitación renovada.' },
  cancel: {
    pt: 'Cancelar o convite: {name}',
    en: 'Cancel the invitation: {name}',
    es: 'Cancelar la invitación: {name}',
  },
  invitation: { pt: 'Convite', en: 'Invitation', es: 'Invitación' },
  joinTitle: {
    pt: 'Entre para a equipe de {company}',
    en: 'Join the team at {company}',
    es: 'Únete al equipo de {company}',
  },
  joinText: {
    pt: 'Crie a sua conta para começar.',
    en: 'Create your account to begin.',
    es: 'Crea tu cuenta para empezar.',
  },
  yourName: { pt: 'Seu nome', en: 'Your name', es: 'Tu nombre' },
  nameHint: {
    pt: 'Os clientes o veem nas suas mensagens.',
    en: 'Customers see it in your messages.',
    es: 'Los clientes lo ven en tus mensajes.',
  },
  join: { pt: 'Criar conta e entrar', en: 'Create account and sign in', es: 'Crear cuenta y entrar' },
  toSignIn: { pt: 'Ir para o login', en: 'Go to sign-in', es: 'Ir al inicio de sesión' },
} satisfies Texts;
