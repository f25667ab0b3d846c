import type { SettingKey } from '@balcao/contracts';
import type { Texts } from '../../ui/index.ts';

/** The settings that a company's own admin changes. */
export type Option = Exclude<SettingKey, 'campaignsEnabled'>;

export const texts = {
  title: { pt: 'Configurações', en: 'Settings', es: 'Configuración' },
  description: {
    pt: 'Valem para toda a empresa.',
    en: 'They apply to the whole company.',
    es: 'Se aplican a toda la empresa.',
  },
  closingReasons: { pt: 'Motivos de encerramento', en: 'Closing reasons', es: 'Motivos de cierre' },
  companies: { pt: 'Empresas', en: 'Companies', es: 'Empresas' },
  plans: { pt: 'Planos', en: 'Plans', es: 'Planes' },
  helps: { pt: 'Ajuda', en: 'Help', es: 'Ayuda' },
  superDescription: {
    pt: 'Empresas, Planos e Ajuda valem para toda a plataforma.',
    en: 'Companies, Plans and Help apply to the whole platform.',
    es: 'Empresas, Planes y Ayuda se aplican a toda la plataforma.',
  },
  invoices: { pt: 'Faturas', en: 'Invoices', es: 'Facturas' },
  options: { pt: 'Opções', en: 'Options', es: 'Opciones' },
  saved: { pt: 'Operação atualizada com sucesso.', en: 'Settings saved.', es: 'Configuración guardada.' },
  region: { pt: 'Região', en: 'Region', es: 'Región' },
  service: { pt: 'Atendimento', en: 'Service', es: 'Atención' },
  team: { pt: 'Equipe', en: 'Team', es: 'Equipo' },

  timeZone: { pt: 'Fuso horário', en: 'Time zone', es: 'Zona horaria' },
  timeZoneHint: {
    pt: 'O horário em que a empresa trabalha.',
    en: 'The time that the company works by.',
    es: 'La hora con la que trabaja la empresa.',
  },
  defaultCountryCode: { pt: 'Código do país', en: 'Country code', es: 'Código de país' },
  defaultCountryCodeHint: {
    pt: 'Para números digitados sem ele. Brasil: 55.',
    en: 'For numbers typed without one. Brazil: 55.',
    es: 'Para números escritos sin él. Brasil: 55.',
  },
  returnWindow: {
    pt: 'Janela de retorno (minutos)',
    en: 'Return window (minutes)',
    es: 'Ventana de regreso (minutos)',
  },
  returnWindowHint: {
    pt: 'Quem escreve de novo nesse prazo, depois de resolvido, volta à mesma fila sem saudação.',
    en: 'A customer who writes again this soon after a ticket is resolved goes back to the same queue, with no greeting.',
    es: 'Quien vuelve a escribir en este plazo, tras resolverse, regresa a la misma cola sin saludo.',
  },
  sendGreetingMessageOneQueues: {
    pt: 'Enviar saudação quando há só uma fila',
    en: 'Send the greeting when there is only one queue',
    es: 'Enviar el saludo cuando hay una sola cola',
  },
  sendGreetingMessageOneQueuesHint: {
    pt: 'O cliente recebe a saudação da conexão, mesmo sem ter fila a escolher.',
    en: "The customer gets the connection's greeting even with no queue to choose.",
    es: 'El cliente recibe el saludo de la conexión aunque no tenga cola que elegir.',
  },
  CheckMsgIsGroup: {
    pt: 'Ignorar mensagens de grupos',
    en: 'Ignore group messages',
    es: 'Ignorar mensajes de grupos',
  },
  CheckMsgIsGroupHint: {
    pt: 'Desligado, cada grupo em que o número está vira um atendimento.',
    en: 'When off, each group that the number is in becomes a ticket.',
    es: 'Si está desactivado, cada grupo en el que está el número se convierte en un ticket.',
  },
  singleSession: { pt: 'Uma sessão por pessoa', en: 'One session per person', es: 'Una sesión por persona' },
  singleSessionHint: {
    pt: 'Entrar em outro computador encerra a sessão anterior. O celular conta à parte.',
    en: 'Signing in on another computer ends the earlier session. A phone counts separately.',
    es: 'Entrar en otro equipo cierra la sesión anterior. El móvil cuenta aparte.',
  },
  sideMenuStartsOpen: {
    pt: 'Menu lateral começa aberto',
    en: 'Side menu starts open',
    es: 'El menú lateral empieza abierto',
  },
  sideMenuStartsOpenHint: {
    pt: 'Em telas largas. Cada pessoa ainda pode recolhê-lo.',
    en: 'On wide screens. Anyone can still collapse it.',
    es: 'En pantallas anchas. Cada persona aún puede contraerlo.',
  },
} satisfies Texts & Texts<Option | `${Option}Hint`>;
