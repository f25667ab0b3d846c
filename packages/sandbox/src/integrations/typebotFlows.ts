/** Bubbles, a pause in seconds, or a question whose answer is kept in a variable. Texts take `{{variables}}`. */
export type Block =
  | { text: string }
  | { richText: object[] }
  | { media: 'image' | 'audio' | 'video' | 'embed'; url: string }
  | { wait: number; stops?: boolean }
  | { ask: string; choices?: string[] };

export const bookingFlow = (url: string): Block[] => [
  { text: 'Olá, {{pushName}}! Vamos agendar sua revisão.' },
  { media: 'image', url: `${url}/files/moto.jpg` },
  { text: 'Qual é o modelo da sua moto?' },
  { ask: 'modelo' },
  { text: 'Qual período você prefere?' },
  { ask: 'periodo', choices: ['Manhã', 'Tarde'] },
  { text: 'Anotado: {{modelo}}, {{periodo}}. A oficina já confirma o horário.' },
  { text: '#{"stopBot":true}' },
];
